"""The lines of a text list: operatives with their weapons, then equipment, ploys and choices."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise, takewhile

from app.exchange.draft import Draft, Entry, the_one_meant
from app.exchange.lines import NUMBERS, Line, Part, counted
from app.rules.names import key
from app.rules.printed import index
from app.rules.team import Team
from app.rules.weapons import Weapon

LABELS = {
    *("equipment", "kit", "gear", "factionequipment", "universalequipment", "equipmentreference"),
    *("freeploys", "freeploy", "ploys", "ploy", "0cpploys", "0cpploy"),
}
JOINERS = {"", "and", "a", "an", "the", "plus"}
LONGEST_NAME = 8


def read_body(draft: Draft, lines: Sequence[Line]) -> None:
    entry = None
    team_choices = index(choice for choice in draft.team.choices if not choice.each)
    own_choices = index(choice for choice in draft.team.choices if choice.each)
    for line in lines:
        parts = rejoined(draft.team, line.parts)
        label = key(parts[0].text) if parts else ""
        draft.ranks.update(ranks(draft.team, parts))
        if label in LABELS or label in team_choices:
            entry, options = None, team_choices[label].option_names if label in team_choices else {}
            if picked := [options[key(p.text)].id for p in parts if key(p.text) in options]:
                draft.picks[team_choices[label].id] = tuple(picked[:40])
            for part in parts[1:]:
                is_rank = bool(options) and draft.is_furniture(part.text)
                known = is_rank or key(part.text) in (*options, "none")
                if not known and not phrases(part.text, draft.take):
                    draft.skip(part.text)
        elif not (parts and draft.is_reminder(parts[0].text) and label not in own_choices):
            entry = read_parts(draft, entry, without_heading(draft, line, parts), line)


def ranks(team: Team, parts: list[Part]) -> Iterator[tuple[str, int]]:
    """Options with their place, from "Secondary: Aggressive" or "Aggressive (secondary)"."""
    for choice in team.choices:
        places = {key(rank): place for place, rank in enumerate(choice.ranks)}
        taken = None
        for first, second in pairwise(parts):
            rank, name = (first, second) if key(first.text) in places else (second, first)
            option = choice.option_names.get(key(name.text))
            joined = first is not taken and second.after in ("(", ":", "-", "–", "—", "")
            if option and joined and key(rank.text) in places:
                taken = second
                yield option.id, places[key(rank.text)]


def without_heading(draft: Draft, line: Line, parts: list[Part]) -> list[Part]:
    """In one team, "Leader" is an operative's name as well as a heading."""
    if parts and draft.is_furniture(parts[0].text):
        over_operative = parts[1:] and parts[1].after == ":" and draft.operative(parts[1].text)
        if over_operative or (len(parts) == 1 and re.search(r"^[#+]|:$", line.raw)):
            return parts[1:]
    return parts


def rejoined(team: Team, parts: Sequence[Part]) -> list[Part]:
    """Some ploys and equipment have a comma or "with" in their own names."""
    joined: list[Part] = []
    for part in parts:
        both = f"{joined[-1].text} {part.after} {part.text}" if joined else ""
        if key(both) in team.ploy_names or key(both) in team.kit_names:
            joined[-1] = Part(both)
        else:
            joined.append(part)
    return joined


def one_by_one(draft: Draft, parts: list[Part]) -> Iterator[Part]:
    """Cuts "3 snipers and 2 ogryns" in two."""
    for part in parts:
        first, *others = re.split(r"(?i) (?:and|&) ", part.text)
        pieces = [counted(Part(other, ",")) for other in others]
        if pieces and all(draft.operative(text) for text in (first, *(p.text for p in pieces))):
            yield from (replace(part, text=first), *pieces)
        else:
            yield part


def read_parts(draft: Draft, above: Entry | None, parts: list[Part], line: Line) -> Entry | None:
    """Reads one line, and returns the operative that the next may go on about."""
    name, current, parts = line.quoted, None, list(one_by_one(draft, parts))
    if len(parts) > 1 and is_name(draft, parts[0], parts[1]):
        name = name or parts[0].text
        parts = [Part(parts[1].text, count=parts[1].count or parts[0].count), *parts[2:]]
    for place, part in enumerate(parts):
        if current and arm(draft, current, part, guessing=part.after != ","):
            if part.trailing and part.count and part is parts[-1] and current.count == 1:
                draft.recount(current, part.count)
        elif new := operative_in(draft, part):
            some = takewhile(lambda later: later.of_them, parts[place + 1 :])
            if new.count == 1:  # As in "Bullgryn: 2 with maul, 1 with gauntlet".
                new.count = sum(later.count or 0 for later in some) or 1
            current = draft.enter(new)
            current.name, name = name, ""
        elif belongs(draft, current, above, part):
            pass
        elif not current and (new := guessed_operative(draft, part)):
            current = draft.enter(new)
            current.name, name = name, ""
        elif current:
            if not draft.give_foreign(current, part.text):
                draft.skip(part.text, current.operative)
        elif not (above and arm(draft, above, part, guessing=True)):
            is_whole = place == 0 and len(parts) == len(line.parts)
            draft.skip(line.plain if is_whole else part.text)
            if is_whole:
                return None  # Its weapons must not pass to the operative above.
    if name:
        draft.skip(name)
    return current or above


def belongs(draft: Draft, current: Entry | None, above: Entry | None, part: Part) -> bool:
    """Gives a part to its line's operative, the team, or the operative above, in that order."""
    if current:
        return arm(draft, current, part, guessing=True) or draft.take(part.text)
    is_weapon = above and draft.weapon(above.operative, part.text)
    if not is_weapon and phrases(part.text, Draft(draft.team).take):
        return phrases(part.text, draft.take)
    return bool(above and arm(draft, above, part, guessing=False)) or draft.is_furniture(part.text)


def is_name(draft: Draft, first: Part, second: Part) -> bool:
    """As in "Bilge (Fixer)" or "Bilge - Fixer"."""
    if second.after not in ("(", "-", "–", "—", ":", "") or not draft.operative(second.text):
        return False
    if operative := draft.operative(first.text):
        trial = Entry(operative)
        is_weapon = give(draft, trial, second.text) or the_one_meant(second.text, options(trial))
        return second.after == "(" and (operative is draft.operative(second.text) or not is_weapon)
    return not draft.is_furniture(first.text)


def count_and_words(part: Part) -> tuple[int, list[str]]:
    first, *rest = part.text.split()
    if first.lower() in NUMBERS:
        return NUMBERS.index(first.lower()) + 1, rest
    count = 1 if part.count is None else part.count
    return count, rest if first.lower() in JOINERS else [first, *rest]


def operative_in(draft: Draft, part: Part) -> Entry | None:
    """An operative's name and nothing after it but its own weapons."""
    count, words = count_and_words(part)
    words = [word for word in words if not re.fullmatch(r"#\d+", word)]
    for end in sizes(words) if count else ():
        if operative := draft.operative(" ".join(words[:end])):
            entry = Entry(operative, count)
            if give(draft, entry, " ".join(words[end:])):
                return entry
    return None


def guessed_operative(draft: Draft, part: Part) -> Entry | None:
    """Part of one operative's name ("Snipa"), or a weapon and an operative ("plasma gunner")."""
    count, words = count_and_words(part)
    if not count or not 0 < len(words) <= LONGEST_NAME:
        return None
    if operative := draft.guess(" ".join(words), draft.team.operatives):
        return Entry(operative, count)
    for cut in range(1, len(words)):
        front, back = " ".join(words[:cut]), " ".join(words[cut:])
        for kind, weapon in ((back, front), (front, back)):
            if operative := draft.operative(kind):
                entry = Entry(operative, count)
                if arm(draft, entry, Part(weapon), guessing=True):
                    return entry
    return None


def options(entry: Entry) -> list[Weapon]:
    return [w for w in entry.operative.weapons if w.id not in entry.operative.always_carried]


def arm(draft: Draft, entry: Entry, part: Part, guessing: bool) -> bool:
    pairs = (draft.weapon(entry.operative, f"two {part.text}{end}") for end in ("", "s"))
    if part.count == 2 and (pair := next(filter(None, pairs), None)):
        entry.weapons.add(pair)
        return True
    before = set(entry.weapons)
    if not give(draft, entry, part.text):
        if not (meant := guessing and draft.guess(part.text, options(entry))):
            return False
        entry.weapons.add(meant.id)
    if part.count and part.count < entry.count:
        entry.carriers |= dict.fromkeys(entry.weapons - before, part.count)
        if part.count == 1 and not part.of_them:
            entry.singles |= entry.weapons - before
    return True


def give(draft: Draft, entry: Entry, text: str) -> bool:
    """All of the text or none: half of an unknown weapon's name may be a known one's."""
    if not phrases(text, lambda name: draft.give(Entry(entry.operative), name)):
        return False
    return phrases(text, lambda name: draft.give(entry, name))


def phrases(text: str, use: Callable[[str], bool]) -> bool:
    """Whether `use` takes all the words, as the longest names that it knows."""
    words = text.split()
    while words:
        used = next((size for size in sizes(words) if use(" ".join(words[:size]))), 0)
        if not used and key(words[0]) not in JOINERS:
            return False
        words = words[used or 1 :]
    return True


def sizes(words: list[str]) -> Iterator[int]:
    return reversed(range(1, min(len(words), LONGEST_NAME) + 1))
