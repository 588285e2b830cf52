"""The time from a tap to the frame that shows it, on a slow phone with a slow signal."""

import random
import statistics
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Page

from app.heralds.team import HeraldsTeam
from benchmarks.phone import new_phone, ready_made, site_and_browser, slow_down
from tests.browser.helpers import centre, saved
from tests.heralds.teams import ORDINARY, download_of, team_from

# The clock starts when the browser gets the finger's lift, so a busy page's delay counts. It stops
# after the first frame in which the watched elements differ: a message sent from an animation
# callback arrives once that frame has been laid out and painted. A tap that misses gives null.
TIME_NEXT_TAP = """([button, watched]) => {
  const describe = (each) => [each.id, each.hidden, each.ariaPressed, each.textContent];
  const look = () => JSON.stringify([...document.querySelectorAll(watched)].map(describe));
  window.tapTime = new Promise((resolve, reject) => {
    function watch({ target, timeStamp: lifted }) {
      if (!target.closest(button)) return resolve(null);
      const before = look();
      const painted = new MessageChannel();
      painted.port1.onmessage = () => resolve(performance.now() - lifted);
      function check() {
        if (look() !== before) painted.port2.postMessage("");
        else requestAnimationFrame(check);
      }
      const noClick = setTimeout(resolve, 2000, null);
      function clicked() {
        clearTimeout(noClick);
        requestAnimationFrame(check);
      }
      addEventListener("click", clicked, { capture: true, once: true });
    }
    addEventListener("pointerup", watch, { capture: true, once: true });
    setTimeout(reject, 20_000, `A tap on ${button} changed nothing in ${watched}`);
  });
}"""
PRESS_SECONDS = 0.06
NEXT_FRAME_DRAWN = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


class Tap(NamedTuple):
    name: str
    button: str
    shows_in: str
    tab: str = ""


def figure(name: str) -> str:
    return f"[data-figure='{name}']"


# Each list can be repeated, as what one tap uses up another gives back.
EDITOR = [
    Tap("change a loadout", ".switches [aria-pressed=false]", ".switches button", "team"),
    Tap("move an operative", "details[open] [aria-label='Move down']", ".editable", "team"),
    Tap("add an operative", "#add-sniper", figure("count sniper"), "add"),
    Tap("remove an operative", "#less-sniper", figure("count sniper"), "add"),
    Tap("claim a ploy", "#ploy-shifty", "#ploy-shifty", "ploys"),
    Tap("take equipment", "#take-lucky-round", "#take-lucky-round", "kit"),
    Tap("undo", "#undo", "#take-lucky-round", "kit"),
]
GAME = [
    Tap("lose a wound", "#wounds-0-less", figure("wounds-0"), "team"),
    Tap("undo a wound", "#undo", figure("wounds-0"), "team"),
    Tap("change an order", "#engaged-0", "#engaged-0", "team"),
    Tap("expend an operative", "#ready-0", "#ready-0", "team"),
    Tap("use a ploy", "#use-ploy-shifty", figure("ploy-shifty"), "ploys"),
    Tap("undo", "#undo", figure("ploy-shifty"), "ploys"),
]
HERALDS = [
    Tap("add wargear", "#add-wargear-m0", figure("wargear-m0"), "team"),
    Tap("add a model", "#add-core-models", figure("core-models"), "team"),
    Tap("remove a model", "#model-list > :nth-child(n + 3) > [id^=remove]", ".line", "team"),
    Tap("undo", "#undo", figure("core-models"), "team"),
]
HERALDS_FACTION = [
    Tap("add a unit", "#unit-scout", figure("count scout"), "add"),
    Tap("take an option", "button.tick[aria-pressed=false]", "button.tick", "team"),
    Tap("undo an option", "#undo", "button.tick", "team"),
    Tap("duplicate a model", ".line:nth-child(2) .duplicate", ".duplicate b", "team"),
    Tap("remove a model", "#model-list > :nth-child(n + 3) > [id^=remove]", ".line", "team"),
    Tap("undo", "#undo", figure("core-models"), "team"),
]


def open_editor(page: Page) -> None:
    page.goto(f"{ready_made(page, 'ratlings')}/edit")
    for operative in ("sneak", "bomber"):  # So that there is always room to add one.
        page.locator(f"#less-{operative}").evaluate("button => button.click()")
    page.locator(".editable summary").first.click()
    saved(page)


def open_game(page: Page) -> None:
    game = page.request.post(f"{ready_made(page, 'ratlings')}/play", form={"tac_op": "Envoy"})
    page.goto(game.url)


def open_heralds_team(page: Page, team: HeraldsTeam) -> None:
    """With its leader unfolded."""
    file = {"name": "all.json", "mimeType": "application/json", "buffer": download_of(team)}
    page.request.post("/import", multipart={"file": file})
    page.goto("/")
    page.get_by_role("link", name=team.title).click()
    page.locator(".line summary").first.click()


def open_heralds(page: Page) -> None:
    open_heralds_team(page, ORDINARY)


def open_heralds_faction(page: Page) -> None:
    open_heralds_team(
        page, team_from("space-marines", "sergeant", *["tactical-marine"] * 7, "rhino")
    )
    page.locator(".drawer summary").first.click()


PAGES = [
    ("editor", open_editor, EDITOR),
    ("game", open_game, GAME),
    ("Heralds", open_heralds, HERALDS),
    ("faction", open_heralds_faction, HERALDS_FACTION),
]


def press(page: Page, x: float, y: float) -> None:
    screen = page.context.new_cdp_session(page)
    screen.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    time.sleep(PRESS_SECONDS)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def time_tap(page: Page, tap: Tap, pause: float) -> float:
    if tap.tab:
        page.locator(f"#tab-{tap.tab}").evaluate("tab => tab.click()")
    spot = centre(page.locator(tap.button).filter(visible=True).first)
    page.evaluate(NEXT_FRAME_DRAWN)  # Changing the tab and scrolling are no part of the tap.
    page.evaluate(TIME_NEXT_TAP, [tap.button, tap.shows_in])
    time.sleep(pause)
    press(page, *spot)
    # An answer may have moved the button during the pause.
    return page.evaluate("tapTime") or time_tap(page, tap, pause)


def time_taps(page: Page, taps: list[Tap], hurried: bool) -> dict[str, list[float]]:
    """Hurried taps wait for no answer. Random pauses let some fall while one is being drawn."""
    dice, times = random.Random(1), defaultdict(list)
    for tap in taps:
        if not hurried:
            saved(page)
        times[tap.name].append(time_tap(page, tap, pause=dice.uniform(0.05, 0.3)))
    saved(page)
    return times


def summary(times: list[float]) -> str:
    return f"median {statistics.median(times):4.0f} ms, worst {max(times):4.0f} ms"


def run(folder: Path, rounds: int) -> None:
    with site_and_browser(folder) as (site, browser):
        for name, open_page, taps in PAGES:
            with new_phone(browser, site) as page:
                open_page(page)
                slow_down(page)
                calm = time_taps(page, taps * min(rounds, 2), hurried=False)
                hurried = time_taps(page, taps * rounds, hurried=True)
            for pace, times in (("each answered first", calm), ("as answers arrive", hurried)):
                print(f"{f'{name}, {pace}':<32}{summary(list(chain(*times.values())))}")
                for kind, of_kind in times.items():
                    print(f"  {kind:<30}{summary(of_kind)}")
