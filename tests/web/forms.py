"""A page's form, read as a browser would send it."""

import html
import re
from html.parser import HTMLParser


class FirstForm(HTMLParser):
    """The fields of the first form that has a one-time token."""

    def __init__(self):
        super().__init__()
        self.fields, self.open_field, self.is_done = {}, None, False

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        if self.is_done:
            return
        if tag == "form":
            self.fields = {}
        elif tag == "input" and (given.get("type") == "hidden" or "checked" in given):
            self.fields.setdefault(given["name"], []).append(given["value"])
        elif tag in ("select", "textarea"):
            self.open_field = given["name"]
        elif tag == "option" and "selected" in given:
            self.fields.setdefault(self.open_field, []).append(given["value"])

    def handle_data(self, data):
        if self.open_field and self.lasttag == "textarea":
            self.fields[self.open_field] = [data.removeprefix("\n")]

    def handle_endtag(self, tag):
        if tag in ("select", "textarea"):
            self.open_field = None
        self.is_done |= tag == "form" and "token" in self.fields


def fields_in(page):
    form = FirstForm()
    form.feed(page.text)
    return form.fields


def text_of(page):
    without_tags = re.sub(r"<[^>]*>", " ", page.text)
    return " ".join(html.unescape(without_tags).split())
