"""Which of a roster's cards are printed: its line-up, one of its plans or its whole collection."""

from dataclasses import replace

from app import portraits
from app.printing.datacards import deck
from app.printing.deck import Deck, Options
from app.rosters.stored import StoredRoster
from app.rules import collection, plans
from app.rules.errors import Refused
from app.rules.sheet import Sheet, resolve, without_kit

WHOLE_COLLECTION = "all"
MAX_CARDS = 120


class RosterOptions(Options, frozen=True):
    plan: str = ""
    """A plan's id or name, or `all` for the whole collection. Only the owner may give it."""


def roster_deck(stored: StoredRoster, url: str, options: RosterOptions) -> Deck:
    is_collection = options.plan == WHOLE_COLLECTION and not stored.frozen
    sheet = collection_sheet(stored, options) if is_collection else line_up_sheet(stored, options)
    photos = portraits.read(stored.store, (card.portrait for card in sheet.cards))
    cards = deck(sheet, url, options, photos)
    if len(cards.cards) > MAX_CARDS:
        raise Refused(
            f"That makes {len(cards.cards)} cards, and one print can have {MAX_CARDS}. "
            "Print one plan at a time."
        )
    if is_collection:
        cards = replace(cards, verdict="Whole collection", legal=True, problems=())
    # The code leads to the present line-up, which an opponent would take for this one.
    return replace(cards, qr_code="") if options.plan else cards


def collection_sheet(stored: StoredRoster, options: RosterOptions) -> Sheet:
    team, roster = stored.team, stored.roster
    sheet = collection.whole_collection(team, roster)
    if options.kit == "all":
        return collection.with_kit_to_choose(team, sheet, team.all_equipment)
    if options.kit:
        return collection.with_kit_to_choose(team, sheet, collection.equipment_in_use(team, roster))
    return sheet


def line_up_sheet(stored: StoredRoster, options: RosterOptions) -> Sheet:
    as_chosen = options.kit is True
    if options.plan in ("", WHOLE_COLLECTION):
        sheet = stored.sheet if as_chosen else stored.sheet_without_kit
    else:
        by_id = {plan.id: plan for plan in stored.roster.plans}
        plan = by_id.get(options.plan) or plans.find(stored.roster, options.plan)
        line_up = plans.applied(stored.roster, plan)
        sheet = resolve(stored.team, line_up) if as_chosen else without_kit(stored.team, line_up)
    if options.kit == "all":
        return collection.with_kit_to_choose(stored.team, sheet, stored.team.all_equipment)
    return sheet
