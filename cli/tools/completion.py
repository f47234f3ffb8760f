from msgspec import Struct

from meneuse.cli.declare import N_, Command, Printout, argument
from meneuse.cli.tools.manual.completion import script
from meneuse.cli.tools.manual.grammar import Grammar
from meneuse.cli.tools.manual.shells import SHELL, Shell
from meneuse.tables import Tables


class CompletionScript(Struct, frozen=True):
    shell: Shell
    script: str

    @property
    def value(self) -> str:
        return self.script


def _completion(shell: Shell, tables: Tables) -> Printout[CompletionScript]:
    text = script(shell, Grammar(tables))
    return Printout(CompletionScript(shell, text), text=text)


COMMAND = Command(
    _completion,
    summary=N_("Print a shell's completion script."),
    details=[
        N_(
            "With it, Tab completes commands, options and names, those of the house rules in force included. "
            "mj setup installs it."
        )
    ],
    value=N_("the script."),
    examples=["completion bash", "completion fish"],
    parameters=[argument(N_("SHELL"), N_("The shell to complete in."), SHELL)],
)
