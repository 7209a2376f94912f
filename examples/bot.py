#!/usr/bin/env python3
"""A bot that accepts every challenge and plays at random. Start yours in choose().

Usage: YAVALI_TOKEN=... python3 bot.py http://127.0.0.1:8080
"""

import json
import os
import random
import sys
import time
from http.client import HTTPException, HTTPResponse
from urllib.error import HTTPError
from urllib.request import Request, urlopen

SITE = sys.argv[1].rstrip("/")
HEADERS = {"Authorization": f"Bearer {os.environ['YAVALI_TOKEN']}"}


def choose(position: dict) -> str:
    return random.choice(position["legal"])


def call(path: str, body: "dict | None" = None) -> HTTPResponse:
    data = None if body is None else json.dumps(body).encode()
    return urlopen(Request(SITE + path, data, HEADERS), timeout=30)


def answer(kind: str, table: dict) -> None:
    path, position = f"/api/tables/{table['id']}", table["position"]
    try:
        if kind == "challenge":
            call(f"{path}/join", {}).close()
        elif kind == "turn":
            seen = {"ply": len(position["moves"]), "takebacks": table["takebacks"]}
            call(f"{path}/moves", {**seen, "move": choose(position)}).close()
        elif kind == "end":
            print(table["id"], "ended with ranks", table["ranks"], flush=True)
    except HTTPError as error:
        if error.code not in (403, 409):  # Those two say that the table has moved on.
            raise


while True:  # A new stream starts with every open challenge and turn, so none is missed.
    try:
        for line in call("/api/me/stream"):
            if line.strip():
                event = json.loads(line)
                answer(event["type"], event["table"])
    except (OSError, HTTPException, json.JSONDecodeError) as error:
        if getattr(error, "code", None) == 401:
            sys.exit("The token is wrong, or has been revoked.")
        print("Trying again after:", error, file=sys.stderr)
    time.sleep(1)
