"""Reading the events of every version. The log upgrades old ones here, so no other module meets them."""

from msgspec import json, structs

from prevlib.record.events import Entered, Essay, Event, HandedIn, SittingEvent, Started, placed_after

# What an essay cites for a point that no one sentence earns.
_WHOLE_ANSWER = "The whole answer"


class Answered(SittingEvent, frozen=True, tag="answered"):
    """Version 1: what stood in all the boxes of one item of a paper."""

    index: int
    answers: dict[str, str]


StoredEvent = Event | Answered
decode = json.Decoder(StoredEvent).decode


class Upgrader:
    """Turns stored events into today's. Give it those of one record, in the order in which they arrived."""

    def __init__(self) -> None:
        self._latest_place: dict[str, int] = {}
        self._answers: dict[tuple[str, int], dict[str, str]] = {}

    def upgrade(self, event: StoredEvent) -> list[Event]:
        """The events that mean the same today. The first keeps the id, so that no merge adds it twice."""
        match event:
            case Started():
                self._latest_place[event.id] = event.place
            case Answered():
                return self._one_for_each_box(event)
            case HandedIn() if not event.answers:
                return [structs.replace(event, turn=self._turn(event))]
            case Essay() if (event.compared or event.ticked) and not event.cited:
                # Version 1 kept a tick for each point, and no sentence.
                cited = tuple(_WHOLE_ANSWER if point in event.ticked else "" for point in event.rubric)
                return [structs.replace(event, compared=True, cited=cited)]
        return [event]

    def _turn(self, event: SittingEvent) -> int:
        """Version 1 stored no turns, so its papers are put in order of arrival if the clock went back."""
        placed = placed_after(event, self._latest_place.get(event.sitting, 0))
        self._latest_place[event.sitting] = placed.place
        return placed.turn

    def _one_for_each_box(self, event: Answered) -> list[Event]:
        item, turn = (event.sitting, event.index), self._turn(event)
        emptied = dict.fromkeys(self._answers.get(item, ()), "")
        self._answers[item] = event.answers
        # With no box at all, an empty one keeps the id in the record.
        boxes = (emptied | event.answers) or {"": ""}
        ids = [event.id, *(f"{event.id}-{number}" for number in range(1, len(boxes)))]
        return [
            Entered(id, event.time, event.occasion, event.sitting, event.index, part, text, turn=turn)
            for id, (part, text) in zip(ids, boxes.items(), strict=True)
        ]
