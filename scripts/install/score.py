"""Scores images through the installed client. check.sh runs it."""

import sys
from pathlib import Path

import medjudge

url, *files = sys.argv[1:]
assert Path(medjudge.__file__).is_relative_to(sys.prefix), "this is not the installed client"
with medjudge.Client(url) as client:
    right, wrong = client.score(
        ["Yes, a left effusion.", "No effusion is seen."],
        question="Is there a pleural effusion?",
        reference="Yes, on the left",
        images=[Path(file) for file in files],
    )
assert right.reward > wrong.reward
print(f"Python: {right.reward} and {wrong.reward} with {len(files)} images")
