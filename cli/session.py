"""One line in, one answer out. A process, a batch and the prompt are all thin users of this."""

from collections.abc import Sequence
from contextlib import AbstractContextManager, suppress

from msgspec.structs import replace

from meneuse.cli import language
from meneuse.cli.declare.call import Call, Job, Permissions
from meneuse.cli.errors import ROLL_FAILED, Refusal, SceneMoved
from meneuse.cli.language import _
from meneuse.cli.output.reply import Reply, write_refusal
from meneuse.cli.reading.line import has_flag
from meneuse.cli.reading.shared import Shared, language_asked
from meneuse.cli.run.preparing import complete, prepare
from meneuse.cli.run.root import ROOT
from meneuse.cli.run.routing import Group
from meneuse.cli.run.settle import settle
from meneuse.cli.surroundings import Surroundings
from meneuse.rules import RuleError
from meneuse.tables import BUILTIN, DataError


class Session:
    """Its lines share its surroundings, its language, the paths of its `usual` options, and what they `may` do."""

    def __init__(
        self,
        surroundings: Surroundings,
        usual: Shared | None = None,
        may: Permissions | None = None,
        commands: Group | None = None,
    ) -> None:
        self.surroundings, self._usual, self._may = surroundings, usual or Shared(), may or Permissions()
        self.language = self._usual.lang or language.from_environment(surroundings.environment)
        self._commands = commands or Group(add_help_option=False)

    def speaking(self, words: Sequence[str]) -> AbstractContextManager[None]:
        """Within it, all text is in the language that the line asks for, or else in the session's."""
        return language.speaking(language_asked(words) or self.language)

    def run(self, words: Sequence[str]) -> int:
        """Write the line's answer or its refusal, and give its exit status. Only a failure to write is raised."""
        call = None
        try:
            with self.speaking(words):
                reply = self.answer(words)
                call = reply.call
                return self.write(reply)
        except (Refusal, RuleError, DataError, OSError) as error:
            if isinstance(error, OSError) and not error.filename:
                raise
            return self.refuse(error, words, call)

    def answer(self, words: Sequence[str], seed: int | None = None) -> Reply:
        """Rule on a line and record what it asks to, but write nothing. `seed` serves if the line has none.

        If another command changes the scene first, the line is ruled on again, with the same answers to its prompts.
        """
        earlier = None
        while True:
            call = Call(ROOT, words, self._usual, BUILTIN, self.surroundings, self._may)
            try:
                return self._rule_on(call, seed, earlier)
            except SceneMoved:
                earlier = call
            except (RuleError, DataError) as error:
                raise as_refusal(error, call) from error

    def refuse(self, error: Exception, words: Sequence[str], call: Call | None = None) -> int:
        with self.speaking(words):
            refusal = as_refusal(error, call)
            with suppress(OSError):  # then the status is all that is left to tell
                write_refusal(refusal, self.surroundings.err, as_json=has_flag(words, ["--json"]))
        return refusal.status

    def tell_unwritten(self, error: OSError) -> None:
        """A change that is saved is no failure, or a script would make it twice."""
        from meneuse.cli.wording.file_faults import system_reason

        self.surroundings.out.discard()
        reason = system_reason(error.errno)
        self._tell(_("The change was saved, but the output cannot be written: {reason}.", reason=reason))

    def _rule_on(self, call: Call, seed: int | None, earlier: Call | None) -> Reply:
        line = self._commands.read(call)
        if line is None:
            from meneuse.cli.output.help import write_help

            return Reply(call, job=Job(lambda: write_help(call)))
        # A line that has a seed asks the players nothing, so at a prompt this one must not pass for the line's own.
        compared, shared = prepare(call, line, None if self._may.ask else seed), call.shared
        if shared.odds:
            from meneuse.cli.run.odds import compare, weigh

            if compared:
                return Reply(call, job=Job(lambda: compare(call, compared)))
            return Reply(call, odds=weigh(complete(call)))
        complete(call)
        if times := shared.times:
            from meneuse.cli.run.repeat import repeat

            call.shared = replace(shared, seed=seed) if shared.seed is None else shared
            return Reply(call, job=Job(lambda: ROLL_FAILED if repeat(call, times) else 0))
        if earlier:
            call.answers = earlier.answers
            if call.names != earlier.names:
                message = _("Another command changed whom this line is about. Nothing was recorded: type it again.")
                raise Refusal("scene-changed", message)
        answer = settle(call, seed)
        return Reply(call, job=answer.result) if isinstance(answer.result, Job) else Reply(call, answer)

    def write(self, reply: Reply) -> int:
        call = reply.call
        if reply.job:
            status = reply.job.run()
        else:
            status = ROLL_FAILED if reply.answer and call.fails_on(reply.answer.result) else 0
            try:
                reply.write(self.surroundings.out)
            except OSError as error:
                if not call.saved:
                    raise
                self.tell_unwritten(error)
        for warning in filter(None, [call.game_remark, *call.warnings] if call.shared.quiet else ()):
            self._tell(warning)
        return status

    def _tell(self, message: str) -> None:
        """On standard error, if that works."""
        terminal = self.surroundings.err
        with suppress(OSError):
            terminal.write(terminal.plain(" ".join([_("mj:"), message])) + "\n")


def as_refusal(error: Exception, call: Call | None = None) -> Refusal:
    from meneuse.cli.wording.faults import refusal_for

    return refusal_for(error, None if call is None or call.node.is_group else call.node.command)
