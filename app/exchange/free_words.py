"""The words of a list that the team has no term for: headings, a title, names and remarks."""

import re
from dataclasses import replace

from app.exchange.context import Context
from app.exchange.phrases import Line, Phrase, take_count
from app.exchange.readings import LIKELY, SURE, TITLE, Reading, covering, operatives
from app.exchange.vocabulary import EXACT, Vocabulary, forms, words_of
from app.packs.words import COMMON
from app.rules.names import key

AROUND_THE_TEAM = re.compile(r"(?i)^kill ?team | kill ?team$|(?<!led) by .*| list$")
LEAD_IN = re.compile(
    r"""(?!.*\b(?:not?|never|(?:do|wo|ca)n.?t)\b)                          # unless it is denied,
        (.+\b(?:take|taking|run|running|bring|bringing|use|using|got|is))\s(.+)  # "I'll take" a Nob
    """,
    re.VERBOSE | re.IGNORECASE,
)
FAINT = 39
"""Words that are no more like a term than this are not worth a question."""


def is_heading(known: Vocabulary, text: str) -> bool:
    bare = AROUND_THE_TEAM.sub("", text)
    return bool(known.matching(bare, "team") or known.exactly(bare, "heading"))


def is_team(known: Vocabulary, text: str) -> bool:
    return bool(known.exactly(AROUND_THE_TEAM.sub("", text), "team"))


def is_one_of_team(context: Context, below: Line) -> bool:
    """Whether the line is a model by its team's name: "Legionary", or "Kasrkin" in mid-list."""
    text, team = key(context.line.text), key(context.team.name)
    if len(context.line.phrases) != 1 or text.endswith("s") or text not in forms(team):
        return False
    following = context.best(*below.phrases)
    return text != team or bool(following.operative and following.score >= SURE)


def names_team(known: Vocabulary, text: str) -> bool:
    return any(key(name) in key(text) for name in (known.team.name, *known.team.aliases))


def is_chat(known: Vocabulary, text: str) -> bool:
    """Whether it has words of talk, and none that could choose something."""
    words = words_of(text)
    telling = set(words) - COMMON.fillers - COMMON.chat
    chooses = any(known.matching(word, "operative", "weapon", "equipment") for word in telling)
    is_remark = len(words) > 2 or text.endswith(("?", "!")) or set(words) <= COMMON.chat
    return is_remark and not chooses and not COMMON.chat.isdisjoint(words)


def only_heads(context: Context, below: Line, is_first: bool) -> bool:
    """Whether the line is the team's name, or a heading such as "Boyz:" over the same operative."""
    known, line = context.known, context.line
    if not line.phrases or context.draft.is_reminder(line.phrases[0].text):
        return True
    is_alone = len(line.phrases) == 1 and not line.phrases[0].count
    is_part = is_first and known.matching(line.text, "team")  # As "Scouts" is of "Scout Squad".
    if " by " in line.text or (is_alone and (is_part or is_team(known, line.text))):
        return is_heading(known, line.text) and not known.exactly(line.text, "operative")
    is_plural = is_alone and line.is_heading and known.is_plural(line.text)
    if not is_plural and key(line.text) != "leader":
        return False
    found = (reading for phrase in below.phrases for reading in operatives(known, phrase.text))
    meant = known.matching(line.text, "operative")
    return any(reading.score >= SURE and reading.terms[0] in meant for reading in found)


def as_title(context: Context, below: Line, is_first: bool) -> list[Reading] | None:
    """Readings of a line at the top, with the roster's name first. None if it starts the list."""
    known, line = context.known, context.line
    own = [p for p in line.phrases if not is_heading(known, p.text) or context.best(p).operative]
    if not own:
        return []
    text = line.text if own == line.phrases else " - ".join(phrase.text for phrase in own)
    title = Reading((TITLE,), EXACT, text.strip(" ,:|") or own[0].name)
    if is_first and is_team(known, below.text):
        return [title]
    first, rival = own[0], context.best(*own)
    close_call = [title._replace(score=max(rival.score, LIKELY)), rival]
    if rival.score >= SURE:
        is_alone = is_first and below.phrases and len(own) == 1 and first.count is None
        return close_call if is_alone and sounds_like_title(context, first, rival) else None
    models = sum(bool(known.matching(word, "operative")) for word in words_of(first.text)[:10])
    if models > 2 or (first.count is not None and not first.is_bare):
        return None
    is_close = rival.score > FAINT and len(line.phrases) == 1 and not names_team(known, text)
    return close_call if is_close else [title]


def sounds_like_title(context: Context, phrase: Phrase, rival: Reading) -> bool:
    """As "The Snipers", "Sniper Tom", a ploy, or a short name beside the team's may be one."""
    is_plural = rival.operative and phrase.text.endswith("s")
    is_short = rival.score < EXACT and len(context.line.phrases) > 1
    is_printed = key(phrase.text) in context.team.operative_names
    return not is_printed and bool(
        is_plural or is_short or rival.name or rival.terms[0].kind == "ploy"
    )


def is_one_remark(context: Context, is_last: bool) -> bool:
    """Talk, or a sign-off, is not cut into phrases that would each be asked about."""
    line = context.line
    is_sign_off = is_last and len(line.phrases) > 1 and not context.topic
    is_remark = is_sign_off or is_chat(context.known, line.text)
    return is_remark and context.best(*line.phrases).score < SURE


def without_lead(context: Context) -> list[Phrase]:
    """The line's phrases without the heading, talk or name that leads up to its operative."""
    known, line, phrases = context.known, context.line, context.line.phrases
    place = next((n for n, p in enumerate(phrases[:4]) if n and p.after in ("(", "-", ":", "|")), 0)
    if not place or phrases[place].name or known.exactly(phrases[0].text, "label"):
        return phrases
    first, second = phrases[0], phrases[place]
    lead = line.text[: second.start].strip()
    kinds = [reading for reading in operatives(known, second.text) if reading.score >= SURE]
    if kinds and is_heading(known, first.text):
        return phrases if second.after == "(" else phrases[1:]
    if kinds and second.after == ":" and (is_chat(known, lead) or names_team(known, lead)):
        context.draft.leave_out(lead)
        return phrases[place:]
    if all(reading.name for reading in kinds) or not names_model(context, phrases[:place], second):
        return phrases
    is_counted = re.search(r"(?i)^\d+ ?[x×] |[x×] ?\d+$", lead)  # "2x Grot (Boy)", not "Unit 2"
    name = first.name or (first.text if is_counted else lead)
    count = second.count or (first.count if is_counted else None)
    rest = [replace(later, in_brackets=False) for later in phrases[place + 1 :]]
    return [Phrase(second.text, name=name, count=count), *rest]


def names_model(context: Context, lead: list[Phrase], operative: Phrase) -> bool:
    """A name can be a term too, as in "Hunter (Sharpshooter)" but not in "Fixer (sniper)"."""
    known = context.known
    exact = {term.id for term in known.exactly(operative.text, "operative")}
    fit = context.best(*lead)
    if lead[0].is_bare or fit.score < SURE:
        return bool(exact) or not lead[0].is_bare
    describes = covering(known, words_of(operative.text), known.card.get(fit.operative, set()))
    is_set_apart = len(lead) == 1 and (operative.after == "(" or fit.name)
    return bool(is_set_apart and exact and (fit.operative in exact or not describes))


def from_mid_sentence(context: Context, phrase: Phrase) -> Phrase:
    """Takes the talk off a sentence that ends in the list's first operative."""
    found, team = LEAD_IN.match(phrase.text), words_of(context.team.name)
    if found and is_chat(context.known, " ".join(w for w in words_of(found[1]) if w not in team)):
        rest = replace(phrase, text=found[2])
        take_count(rest)
        if context.best(rest).score >= SURE:
            context.draft.leave_out(found[1])
            return rest
    return phrase
