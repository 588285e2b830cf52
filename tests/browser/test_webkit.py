"""One journey in WebKit, the engine of every browser on an iPhone. `make test-webkit` runs it."""

import pytest
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

from tests.miniatures import miniature


@pytest.fixture
def webkit():
    with WebKitGTK(WebKitGTKOptions(), WebKitGTKService("/usr/bin/WebKitWebDriver")) as driver:
        driver.set_window_size(480, 900)
        yield driver


def wait(webkit, condition):
    patient = WebDriverWait(webkit, 30, 0.1, ignored_exceptions=[StaleElementReferenceException])
    return patient.until(lambda _: condition())


def find(webkit, selector, text=""):
    """Waits for a loaded page to show a matching element that has this text."""

    def first_match():
        if webkit.execute_script("return document.readyState") != "complete":
            return None
        for element in webkit.find_elements(By.CSS_SELECTOR, selector):
            if text in element.get_property("textContent") and element.is_displayed():
                return element
        return None

    return wait(webkit, first_match)


def tap(webkit, selector, text=""):
    element = find(webkit, selector, text)
    webkit.execute_script("arguments[0].scrollIntoView({ block: 'center' })", element)
    element.click()


def reload_once_saved(webkit):
    find(webkit, "html:not(.pending)")
    webkit.refresh()


def test_a_roster_is_edited_shared_and_played(webkit, site, tmp_path):
    webkit.get(site)
    tap(webkit, "button", "Ready-made team")
    (tmp_path / "model.jpg").write_bytes(miniature(size=(1200, 900)))
    tap(webkit, ".editable summary")
    tap(webkit, "[data-photo]")
    find(webkit, "#photo-buttons:enabled")
    picker = webkit.find_element(By.CSS_SELECTOR, "#photo [type=file]:not([capture])")
    picker.send_keys(str(tmp_path / "model.jpg"))
    tap(webkit, "#photo-use")
    find(webkit, ".portrait[src^='/portraits/']")
    tap(webkit, ".tab-ploys")
    tap(webkit, "#ploys button[aria-pressed=true]", "Crack Shots")
    tap(webkit, "#ploys button[aria-pressed=false]", "Shifty")
    find(webkit, "#ploys button[aria-pressed=true]", "Shifty")
    reload_once_saved(webkit)
    find(webkit, "#ploys button[aria-pressed=true]", "Shifty")

    roster = webkit.current_url.partition("/edit")[0]
    webkit.get(roster)
    find(webkit, ".tile.chosen", "Shifty")
    tap(webkit, "button[commandfor]", "Shock")
    tap(webkit, "dialog[open] button", "Close")
    wait(webkit, lambda: not webkit.find_elements(By.CSS_SELECTOR, "dialog[open]"))

    webkit.get(f"{roster}/play")
    tap(webkit, "label", "Envoy")
    tap(webkit, "button", "Start the game")
    wounds = "[data-figure=wounds-0]"
    one_fewer = str(int(find(webkit, wounds).text) - 1)
    tap(webkit, "#wounds-0-less")
    find(webkit, wounds, one_fewer)
    reload_once_saved(webkit)
    assert find(webkit, wounds).text == one_fewer
