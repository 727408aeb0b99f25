"""Seeing a generator run through: progress, Ctrl-C, the journal, and saving what was found."""

import math
import signal
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from core.card import Card, card_name
from core.deck import Deck
from core.errors import BadInput, SaveError
from core.export import export_bytes
from core.formats.atomic import check_writable, checksum_of, checksum_on_disk, write_atomically
from core.formats.deck_files import deck_bytes, load_deck
from core.formats.format import format_for
from core.language import language_named
from core.planks.card import PlankCard
from generator.batch.batch import Batch
from generator.batch.journal import Journal, fingerprint
from generator.batch.runners import ProcessRunner, Runner, WorkerLost
from generator.families import request_for
from generator.longest.search import LongestSearch
from generator.planning import plan_orders
from generator.request import ImpossibleRequest, Request
from rivercross.cli.common import Exit, cards_text, refuse_to_replace, show, tell, warn_without_cache
from rivercross.cli.progress import progress_report

_BYTES_FOR_A_CARD = 2000  # in the deck and in the journal


@dataclass
class Run:
    request: Request
    sketches: list[PlankCard]
    output: Path
    force: bool
    resume: bool
    excluded: list[Card]
    jobs: int | None
    scheduler: str | None
    language: str | None

    def __post_init__(self) -> None:
        self._stop, self._interrupted = threading.Event(), False

    @cached_property
    def _fingerprint(self) -> str:
        return fingerprint(vars(self.request), [*self.sketches, *self.excluded])

    def batch(self, seconds: float | None, seed_given: bool) -> Exit:
        journal = self._journal(seed_given)
        requests = [request_for(**vars(self.request) | {"sketch": sketch}) for sketch in self.sketches] or [
            self.request
        ]
        orders = [order for request in requests for order in plan_orders(request)]
        batch = Batch(self.request, self.excluded, journal, orders)
        check_writable(self.output, _BYTES_FOR_A_CARD * len(batch.orders))
        if journal.cards_made:
            tell(f"Going on from card {min(journal.cards_made + 1, len(orders)):,} of {len(batch.orders):,}.")
        trouble, limit = "", seconds or math.inf
        with self._runner() as runner, progress_report("Cards", 1) as progress:
            journal.begin(self.request.seed, self._fingerprint)

            def on_progress() -> None:
                made, share = batch.progress()
                last = "; choosing the best" if made == len(orders) > 1 and share < 1 else ""
                progress.show(share, f"{made:,} of {len(orders):,}{last}")

            try:
                batch.run(runner, self._stop, on_progress=on_progress, on_step=progress.step, seconds=limit)
            except ImpossibleRequest:
                journal.discard()
                raise
            except (WorkerLost, SaveError) as error:
                trouble = f"rivercross: {error}"
        if trouble:
            tell(trouble)
        return self._finish(batch, journal)

    def longest(self, seconds: float) -> Exit:
        found = checksum_on_disk(self.output)
        earlier = load_deck(self.output) if self.resume and self.output.exists() else Deck()
        search = LongestSearch(self.request, self.excluded)
        adopted = len(earlier.cards) == 1 and search.adopt(earlier.cards[0])
        # Only a record that nobody has edited since is ours to replace.
        ours = deck_bytes(self._with_language(search.deck()), format_for(self.output)) if adopted else None
        if ours is None or ours != self.output.read_bytes():
            refuse_to_replace(self.output, self.force)
        check_writable(self.output, 20 * _BYTES_FOR_A_CARD)
        with self._runner() as runner, progress_report("Looking", seconds) as progress:

            def on_best(deck: Deck) -> None:
                nonlocal found
                data = export_bytes(self._with_language(deck), format_for(self.output))
                write_atomically(self.output, data, expecting=found)
                found = checksum_of(data)
                tell(f"Best so far: {deck.cards[0].moves} moves.")

            def on_tick(elapsed: float) -> None:
                progress.show(elapsed, f"{elapsed:.1f} s")

            try:
                search.run(runner, seconds, self._stop, on_best, on_tick, progress.step)
            except WorkerLost as error:
                tell(f"rivercross: {error}")
        if search.best is None:
            tell("No card was found in the time. Try more --seconds, a larger board or more planks.")
        else:
            show(f"Wrote a card of {search.best.moves} moves to {self.output} (seed {self.request.seed}).")
        if self._interrupted:
            return Exit.INTERRUPTED
        return Exit.DONE if search.best else Exit.FAILED

    def _with_language(self, deck: Deck) -> Deck:
        return replace(deck, language=language_named(self.language)) if self.language else deck

    def _journal(self, seed_given: bool) -> Journal:
        journal = Journal(self.output)
        if journal.path.exists() and self.resume:
            journal.read()
            if journal.request != self._fingerprint or (seed_given and journal.seed != self.request.seed):
                raise BadInput(
                    f"{journal.path} is from another request; give the same options as before, or leave out --resume"
                )
            self.request = replace(self.request, seed=journal.seed or 0)
        elif journal.path.exists() and not self.force:
            earlier = Journal(self.output)
            earlier.read()
            if earlier.cards_made:
                raise BadInput(f"{self.output} has an unfinished run; add --resume to go on, or --force to start again")
        refuse_to_replace(self.output, self.force or journal.wrote(self.output))
        return journal

    def _finish(self, batch: Batch, journal: Journal) -> Exit:
        if batch.cards:
            data = deck_bytes(batch.deck(self.language), format_for(self.output))
            # The file may have appeared, or been edited, during a long run.
            found = checksum_on_disk(self.output)
            refuse_to_replace(self.output, self.force or journal.wrote(self.output))
            journal.record_output(data)
            write_atomically(self.output, data, expecting=found)
            show(f"Wrote {cards_text(len(batch.cards))} to {self.output} (seed {self.request.seed}).")
        for number, card in enumerate(batch.deck().cards, 1):
            if card.notes:
                tell(f"{card_name(number, card.title)}: {card.notes}")
        shortfall = batch.shortfall()
        for note in batch.notes:
            if note not in shortfall:
                tell(f"Note: {note}")
        if shortfall:
            tell(shortfall)
        if batch.finished or not batch.cards:
            journal.discard()
        if not batch.finished:
            more = "Run the same command with --resume to go on." if batch.cards else "Nothing was written."
            tell(f"Stopped with {len(batch.cards):,} of {cards_text(len(batch.orders))}. {more}")
            return Exit.INTERRUPTED if self._interrupted else Exit.FAILED
        # Nobody asked for five completions, so a tight sketch that has fewer has not fallen short.
        enough = bool(self.sketches) and self.request.count is None and batch.covers_every_group()
        return Exit.FAILED if shortfall and not enough else Exit.DONE

    @contextmanager
    def _runner(self) -> Iterator[Runner]:
        runner: Runner
        if self.scheduler:
            from generator.batch.cluster import ClusterRunner

            runner = ClusterRunner(self.scheduler, tell)
        else:
            warn_without_cache()
            runner = ProcessRunner(self.jobs)

        def interrupt(*_: object) -> None:
            self._interrupted = True
            self._stop.set()

        for number in (signal.SIGINT, signal.SIGTERM, getattr(signal, "SIGBREAK", signal.SIGINT)):
            signal.signal(number, interrupt)
        with closing(runner):
            yield runner
