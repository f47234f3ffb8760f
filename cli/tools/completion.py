from msgspec import Struct

from meneuse.cli.completion.shells import SHELL, Shell, script
from meneuse.cli.declare import N_, Command, Printout, argument


class CompletionScript(Struct, frozen=True):
    shell: Shell
    script: str

    @property
    def value(self) -> str:
        return self.script


def _completion(shell: Shell) -> Printout[CompletionScript]:
    text = script(shell)
    return Printout(CompletionScript(shell, text), text=text)


COMMAND = Command(
    _completion,
    summary=N_("Print a shell's completion script."),
    details=[
        N_("With it, Tab asks mj for the commands, options and names that a line can take. mj setup installs it.")
    ],
    value=N_("the script."),
    examples=["completion bash", "completion fish"],
    parameters=[argument(N_("SHELL"), N_("The shell to complete in."), SHELL)],
)
