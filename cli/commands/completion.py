from typing import Annotated

from msgspec import Struct

from meneuse.cli.command import Printout
from meneuse.cli.kit import N_, Call, Command, argument
from meneuse.cli.manual.completion import script
from meneuse.cli.manual.grammar import Grammar
from meneuse.cli.manual.shells import SHELL, Shell


class CompletionScript(Struct, frozen=True):
    shell: Shell
    script: str

    @property
    def value(self) -> str:
        return self.script


@Command(
    summary=N_("Print a shell's completion script."),
    details=[
        N_(
            "With it, Tab completes commands, options and names, those of the house rules in force included. "
            "mj setup installs it."
        )
    ],
    value=N_("the script."),
    examples=["completion bash", "completion fish"],
)
def run(
    call: Call, shell: Annotated[Shell, argument(N_("SHELL"), SHELL, N_("The shell to complete in."))]
) -> Printout[CompletionScript]:
    text = script(shell, Grammar(call.tables))
    return Printout(CompletionScript(shell, text), text)
