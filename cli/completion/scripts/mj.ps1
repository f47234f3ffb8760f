# Tab asks mj what the line can take next.
Register-ArgumentCompleter -Native -CommandName mj -ScriptBlock {
    param($word, $command, $cursor)
    $at = $cursor - $command.Extent.StartOffset
    $line = $command.Extent.Text.PadRight($at)
    # mj reads these texts as bash would, where the escape is a backslash.
    $texts = $line.Substring(0, $at), $line.Substring($at) -replace '\\', '\\' -replace '`', '\'
    $usual, [Console]::OutputEncoding = [Console]::OutputEncoding, [Text.UTF8Encoding]::new()
    try { $answers = @(& $command.GetCommandName() __complete $texts 2>$null) } catch { $answers = @() }
    finally { [Console]::OutputEncoding = $usual }
    # Given no result, PowerShell offers paths. Where none is wanted, the word is offered as it stands.
    if ($answers -in 'file', 'folder') { return }
    $start, $quote = if ($word -match '^([''"]).*\1$') { $word.Substring(0, $word.Length - 1), $Matches[1] } else { $word, '' }
    foreach ($answer in $(if ($answers) { $answers } else { "+`t" })) {
        $ending, $summary = $answer.Substring(1) -split "`t"
        $text = "$start$ending$quote".PadRight(1)
        [Management.Automation.CompletionResult]::new($text, $text, 'ParameterValue', $summary.PadRight(1))
    }
}
