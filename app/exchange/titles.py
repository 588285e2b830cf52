"""The words of a list that choose nothing: its title, headings, remarks and models' names."""

import re
from dataclasses import replace

from app.exchange.context import BINDING, OF_THE_TEAM, Context
from app.exchange.phrases import Line, Phrase, take_count
from app.exchange.readings import TITLE, Reading, covering, operatives, said_of
from app.exchange.vocabulary import EXACT, SURE, words_of
from app.packs.words import COMMON
from app.rules.names import key

AROUND_THE_TEAM = re.compile(r"(?i)^kill ?team | kill ?team$| by .*| list$")
LEAD_IN = re.compile(
    r"""(?!.*\b(?:not?|never|(?:do|wo|ca)n.?t)\b)                          # unless it is denied,
        (.+\b(?:take|taking|run|running|bring|bringing|use|using|got|is))\s(.+)  # "I'll take" a Nob
    """,
    re.VERBOSE | re.IGNORECASE,
)


def below_title(
    context: Context, number: int, lines: list[Line], phrases: list[Phrase]
) -> list[Phrase]:
    """Takes the roster's name from a line above the operatives, and returns what is left."""
    line, following = lines[number], lines[number + 1 : number + 2]
    fits = [(phrase, context.best_fit(phrase)) for phrase in phrases]
    rest = [(p, fit) for p, fit in fits if not is_heading(context, p.text) or fit.operative]
    if not rest or (len(phrases) == 1 and context.is_team(number, phrases[0])):
        return []
    is_over_team = number == 0 and any(is_team_name(context, below.text) for below in following)
    sure = any(fit.score >= SURE for _, fit in rest)
    title = line.text if len(rest) == len(phrases) else " - ".join(p.text for p, _ in rest)
    (first, fit), is_alone = rest[0], len(rest) == 1 and rest[0][0].count is None
    is_plural = fit.operative and first.text.endswith("s")
    is_partial = fit.score < EXACT and len(phrases) > 1  # It stands beside the team's name.
    is_printed = key(first.text) in context.team.operative_names
    could_be_title = is_plural or is_partial or fit.name or fit.terms[0].kind == "ploy"
    words = [context.known.scores((word,)) for word in words_of(first.text)[:10]]
    models = sum(any(term.kind == "operative" for term in terms) for terms in words)
    is_listed = sure or models > 2 or (first.count is not None and not first.is_bare)
    heads_list = is_alone and could_be_title and not is_printed and number == 0 and following
    if is_listed and not is_over_team and not heads_list:
        return phrases
    title = title.strip(" ,:|") or first.name
    is_close = fit.score >= 62 and len(phrases) == 1 and not names_team(context, title)
    if (is_close or sure) and not is_over_team:
        readings = [Reading((TITLE,), fit.score, title), fit]
        reading = context.draft.choose(f"{number}-title", title, readings, doubtful=True)
        if reading is not readings[0]:
            printed = " ".join(term.name for term in fit.terms)
            return [replace(first, text=printed, name=fit.name)] if reading else []
    context.draft.name = title
    context.draft.assumed.insert(0, f"“{title[:100]}” was read as the roster's name.")
    return []


def with_name(context: Context, line: Line, phrases: list[Phrase]) -> list[Phrase]:
    """Joins a name to the operative after it: "Bilge (Fixer)" or "Bilge - Fixer"."""
    place = next((n for n, p in enumerate(phrases) if n and p.after in BINDING[1:5]), 0)
    if not place or place > 3 or phrases[place].name:
        return phrases
    first, second = phrases[0], phrases[place]
    kinds = [r for r in operatives(context.known, second.text) if r.score >= SURE]
    if not kinds or (context.known.exactly(first.text, "label", "team") and place == 1):
        return phrases
    if is_heading(context, first.text):
        return phrases[1:] if second.after != "(" else phrases
    typed = line.text[: second.start].strip()
    if second.after == ":" and (is_chat(context, typed) or names_team(context, typed)):
        context.draft.leave_out(typed)
        return phrases[place:]
    if all(reading.name for reading in kinds):
        return phrases
    fits = [context.best_fit(phrase) for phrase in phrases[:place] if not phrase.is_bare]
    fits = [fit for fit in fits if fit.score >= SURE]
    if first.is_bare and not context.known.exactly(second.text, "operative"):
        return phrases
    if fits:
        kind = fits[0].operative
        said = kind and covering(context.known, words_of(second.text), said_of(context.known, kind))
        exact = [term.id for term in context.known.exactly(second.text, "operative")]
        exact += [
            reading.operative
            for reading in kinds
            if reading.operative == kind and len(reading.terms) == 1
        ]
        is_set_apart = place == 1 and (second.after == "(" or fits[0].name)
        if not is_set_apart or not exact or (said and kind not in exact):
            return phrases
    is_counted = bool(re.search(r"(?i)^\d+ ?[x×] |[x×] ?\d+$", typed))
    name = first.name or (first.text if is_counted else typed)
    count = second.count or (first.count if is_counted else None)
    named = Phrase(second.text, name=name, count=count)
    return [named, *(replace(later, in_brackets=False) for later in phrases[place + 1 :])]


def after_lead_in(context: Context, phrase: Phrase) -> Phrase:
    """Takes the talk off a sentence that ends in the list's first operative."""
    found, team = LEAD_IN.match(phrase.text), words_of(context.team.name)
    if found and is_chat(context, " ".join(w for w in words_of(found[1]) if w not in team)):
        rest = replace(phrase, text=found[2])
        take_count(rest)
        if context.best_fit(rest).score >= SURE:
            context.draft.leave_out(found[1])
            return rest
    return phrase


def is_repeated(context: Context, text: str, below: list[Line]) -> bool:
    """Whether the next line names the same operative, as it does under "Leader" or "Boyz:"."""
    texts = [phrase.text for line in below[:1] for phrase in line.phrases]
    found = (reading for words in texts for reading in operatives(context.known, words))
    meant = context.known.scores(words_of(text))
    return any(reading.score >= SURE and reading.terms[0] in meant for reading in found)


def is_chat(context: Context, text: str) -> bool:
    words = words_of(text)
    telling = set(words) - COMMON.fillers - COMMON.chat
    names = (term for word in telling for term in context.known.scores((word,)))
    is_remark = len(words) > 2 or text.endswith(("?", "!")) or set(words) <= COMMON.chat
    return (
        is_remark
        and not COMMON.chat.isdisjoint(words)
        and all(term.kind not in ("operative", "weapon", "equipment") for term in names)
    )


def is_one_remark(context: Context, line: Line, is_last: bool) -> bool:
    """Talk, or a sign-off, is not cut into phrases that would each be asked about."""
    if is_chat(context, line.text):
        return not any(context.known.exactly(p.text, *OF_THE_TEAM[:5]) for p in line.phrases)
    is_sign_off = is_last and len(line.phrases) > 1 and not context.topic
    return is_sign_off and all(context.best_fit(phrase).score < SURE for phrase in line.phrases)


def is_team_name(context: Context, text: str) -> bool:
    return bool(context.known.exactly(AROUND_THE_TEAM.sub("", text), "team"))


def is_heading(context: Context, text: str) -> bool:
    bare = AROUND_THE_TEAM.sub("", text)
    is_team = any(term.kind == "team" for term in context.known.scores(words_of(bare)[:10]))
    return is_team or bool(context.known.exactly(bare, "heading"))


def names_team(context: Context, text: str) -> bool:
    return any(key(name) in key(text) for name in (context.team.name, *context.team.aliases))
