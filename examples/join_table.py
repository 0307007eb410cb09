"""Seats a bot at a live table: python join_table.py http://HOST:PORT/t/CODE"""

import json
import sys
import time
from urllib.error import HTTPError
from urllib.request import Request, urlopen

from careful import Careful

url = sys.argv[1].replace("/t/", "/api/tables/")
headers = {"Content-Type": "application/json"}


def call(path="", body=None):
    try:
        with urlopen(Request(url + path, body and json.dumps(body).encode(), headers)) as answer:
            return json.load(answer)
    except HTTPError as refusal:
        if (path, refusal.code) != ("/moves", 409):  # 409: the game moved on first, so look again
            sys.exit(json.load(refusal)["error"]["message"])
        return call()


headers["Authorization"] = "Bearer " + call("/seats", {"name": "Careful"})["token"]
bot, table = Careful(), call()
while table["status"] != "over":
    if table["view"] and table["view"]["legal"] and not table["paused"]:
        table = call("/moves", {"seq": table["seq"], "move": bot.choose(table["view"])})
    else:
        time.sleep(0.2)
        table = call()
print(table["players"][table["view"]["winner"]]["name"], "wins")
