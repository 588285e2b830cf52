"""Files that would be costly to read, each with words from its refusal. Benchmarks time them."""

import io
import json
import struct
import zipfile

SIZE = 5_000_000
WIDE = "😀"
"""One of these makes Python keep four bytes for every character of its string."""


def zipped(data, method=zipfile.ZIP_DEFLATED, entries=1, extra=b""):
    """The same bytes every time: a ZipInfo carries a fixed date, where a name gets the clock's."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for number in range(entries):
            entry = zipfile.ZipInfo(f"{number}.ros")
            entry.extra = extra
            archive.writestr(entry, data, method)
    return buffer.getvalue()


def damaged(method):
    whole = zipped(str(list(range(999))), method)
    return whole[:50] + b"\xff" * 50 + whole[100:]


def filled(start, unit, end=""):
    return start + unit * (SIZE // len(unit.encode())) + end


def numbered(unit, count):
    return "".join(unit.replace("#", str(number)) for number in range(count))


def forces(count):
    return '{"roster":{"forces":[' + "{}," * count + "{}]}}"


def selections(names):
    force = {"selections": [{"name": name} for name in names]}
    return json.dumps({"roster": {"forces": [force]}}, ensure_ascii=False)


EMPTY_ZIP_FIELDS = struct.pack("<HH", 0xCAFE, 0) * 16_000
NO_OPERATIVE = "No Kill Team operative"

BAD_FILES = {
    "zip, bzip2": (lambda: zipped(b" " * 6_000_000, zipfile.ZIP_BZIP2), "bzip2"),
    "zip, LZMA": (lambda: zipped(b" " * 6_000_000, zipfile.ZIP_LZMA), "LZMA"),
    "zip, damaged LZMA": (lambda: damaged(zipfile.ZIP_LZMA), "LZMA"),
    "zip, damaged deflate": (lambda: damaged(zipfile.ZIP_DEFLATED), "damaged"),
    "zip, 60 MB unpacked": (lambda: zipped(b" " * 60_000_000), "5 MB"),
    "zip, 50,000 entries": (lambda: zipped(b"", entries=50_000), "holds many"),
    "zip, extra fields": (lambda: zipped(b"", entries=8, extra=EMPTY_ZIP_FIELDS), "holds 8"),
    "JSON, 1 MB of forces": (lambda: forces(333_000), "too many JSON objects"),
    "JSON, 49,000 forces": (lambda: forces(49_000), "1,000 selections"),
    "JSON, long array": (lambda: filled('{"a":[', "0,", "0]}"), "too many JSON values"),
    "JSON, many keys": (
        lambda: "{" + numbered('"key-number-#":"value-#",', 149_000) + '"team":"ratlings"}',
        "too many JSON values",
    ),
    "JSON, keys and objects": (
        lambda: "{" + numbered('"a#":{"b#":"c#"},"d#":"e#","f#":"g#",', 49_000) + '"z":0}',
        "too many JSON values",
    ),
    "JSON, nesting": (lambda: "[" * 49_000, "nested too deeply"),
    "JSON, one long number": (lambda: filled('{"team":', "9", "}"), "number in the file"),
    "JSON, long numbers": (lambda: filled('{"team":[', "9" * 4000 + ",", "0]}"), "At team"),
    "JSON, long key": (lambda: filled('{"' + WIDE, "a", '":0}\n'), "text is too long"),
    "JSON, long name": (lambda: filled('{"roster":{"name":"' + WIDE, "a", '"}}'), "too long"),
    "JSON, unknown names": (
        lambda: selections(f"Snipper rifle {n}" for n in range(999)),
        NO_OPERATIVE,
    ),
    "JSON, ligatures": (lambda: selections(f"{n}" + "ﷺ" * 90 for n in range(999)), "too long"),
    "XML, elements": (lambda: filled("<roster>", "<a/>"), "too many XML elements"),
    "XML, 49,000 elements": (lambda: "<roster>" + numbered('<a# b#=""/>', 49_000), "cut short"),
    "XML, selections": (lambda: "<roster>" + "<selection/>" * 49_000, "1,000 selections"),
    "XML, nesting": (lambda: "<roster>" + "<a>" * 49_000, "nested too deeply"),
    "XML, attributes": (lambda: "<roster" + numbered(' a#=""', 400_000), "too many XML attributes"),
    "XML, namespaces": (lambda: "<roster" + numbered(' xmlns:a#="b"', 49_000) + ">", "cut short"),
    "XML, long namespace": (
        lambda: f'<roster xmlns="{"a" * 4_000_000}">' + numbered("<a#/>", 49_000),
        "cut short",
    ),
    "XML, long name": (lambda: filled(f'<roster name="{WIDE}', "a", '"/>'), "too long"),
    "XML, long note": (
        lambda: filled(f"<roster><customNotes>{WIDE}", "a\n", "</customNotes></roster>"),
        "too long",
    ),
    "XML, entities": (
        lambda: filled("<!DOCTYPE r [", '<!ENTITY a "' + "b" * 200 + '">'),
        "entities",
    ),
    "CSV, rows": (lambda: filled("Operative,Qty\n", "a,1\n"), "too long for a list"),
    "CSV, cells": (lambda: "Operative,Qty\n" + ('"",' * 330 + "\n") * 100, NO_OPERATIVE),
    "text, lines": (lambda: filled(WIDE, "a\n"), "too long for a list"),
    "text, separators": (lambda: ("," * 990 + "\n") * 100, NO_OPERATIVE),
    "text, long words": (
        lambda: numbered("#abcdefghijklmnopqrstuvwxyz," * 6 + "\n", 399),
        NO_OPERATIVE,
    ),
    "text, ligatures": (lambda: ("ﷺ" * 990 + "\n") * 100, "too long for a list"),
    "text, spaces in a comment": (lambda: "//" + " " * 1_000_000 + "a", "too long for a list"),
}


def bad_file(name):
    data = BAD_FILES[name][0]()
    return data if isinstance(data, bytes) else data.encode()
