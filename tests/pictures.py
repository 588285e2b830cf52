"""Pictures for tests, drawn here."""

import io
import random
from urllib.parse import urlsplit

from PIL import Image

from app.documents import history, queries
from app.rosters.stored import StoredRoster
from tests.factories import tap

RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 60), (30, 60, 200), (230, 210, 40)


def saved(image, format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def photo(colour=RED, size=(80, 100)):
    return saved(Image.new("RGB", size, colour))


def noise(size=(480, 600)):
    """The hardest picture to make small: each channel of each pixel is 0 or 255."""
    levels = Image.frombytes("RGB", size, random.Random(1).randbytes(3 * size[0] * size[1]))
    return levels.point(lambda level: 255 * (level > 127))


def portrait_path(link, operative):
    return f"/api/rosters/{link}/operatives/{operative}/portrait"


def give_photo(client, link, place=0, picture=None):
    """Gives the operative at this place a photo, and returns the path that it is served at."""
    operative = client.get(f"/api/rosters/{link}").json()["roster"]["operatives"][place]["id"]
    response = client.put(portrait_path(link, operative), content=picture or photo())
    assert response.status_code == 200, response.text
    return "/portraits/" + response.json()["url"].rpartition("/")[2]


def photos_of(client, link):
    """The path of each operative's photo, by its id."""
    urls = client.get(f"/api/rosters/{link}").json()["portraits"]
    return {operative: urlsplit(url).path for operative, url in urls.items()}


def undo(client, link):
    last, *_ = history.undoable_steps(queries.find(StoredRoster, client.app.state.store, link))
    assert client.post(f"/r/{link}/edit", data=tap("undo", of=last.id)).status_code == 200
