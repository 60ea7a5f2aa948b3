# yaml-language-server: $schema=.schemas/errata.json
# Printed as an appendix. Delete this file until you have something to correct.
- where: "[[Attempts]]"
  said: Kit adds to every attempt.
  ruling: Only one item helps an attempt, and it adds {{ kit_bonus }}.
