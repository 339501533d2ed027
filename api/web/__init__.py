"""The web pages. The server sends each page's frame, and its script fills that from the same API as everyone uses."""
