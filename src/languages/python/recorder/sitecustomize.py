"""Python imports this before it runs a program, which so needs no change to be traced."""

import os

from puri_plan import Plan
from puri_steps import Recorder

with open("puri-plan.txt", encoding="utf-8") as file:
    Recorder(Plan(file.read()), [int(word) for word in os.environ["PURI_TRACE"].split()]).start()
