"""All that one owner has, of every kind: listing it, downloading it and bringing it back."""
