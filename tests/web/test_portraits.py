from tests.pictures import give_photo


def test_a_photo_is_served_to_anyone_and_cached_for_good(owner, stranger, create):
    served = stranger.get(give_photo(owner, create()))
    assert served.headers["content-type"] == "image/jpeg"
    assert "immutable" in served.headers["cache-control"]
    assert "set-cookie" not in served.headers
