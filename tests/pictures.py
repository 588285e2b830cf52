"""Pictures for tests, drawn here."""

import io

from PIL import Image

RED, GREEN, BLUE, YELLOW = (200, 30, 30), (30, 160, 60), (30, 60, 200), (230, 210, 40)


def saved(image, format="JPEG", **options):
    file = io.BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def photo(colour=RED, size=(80, 100)):
    return saved(Image.new("RGB", size, colour))


def portrait_path(link, operative):
    return f"/api/rosters/{link}/operatives/{operative}/portrait"


def give_photo(client, link, place=0, picture=None):
    """Gives the operative at this place a photo, and returns the path that it is served at."""
    operative = client.get(f"/api/rosters/{link}").json()["roster"]["operatives"][place]["id"]
    response = client.put(portrait_path(link, operative), content=picture or photo())
    assert response.status_code == 200, response.text
    return "/portraits/" + response.json()["url"].rpartition("/")[2]
