format: 1
title: To Serve the Earth
subtitle: A game of robots, factions and a world left in their care
authors: [Chris Andrews]
description: Robot factions quarrel over how to mend an abandoned Earth, on a shared map and in the stories of single machines.
language: en-US
page: {size: 6x9, columns: 1}
credits: |
  *To Serve the Earth* was designed by Chris Andrews (copyright 2009) as an entry in RPGnet's third TRO Challenge.
  The original grants no license.

  This book is an unofficial restatement of its rules. The rules, figures and names are the original's.
  The wording, worked examples, diagrams, tables of odds and sample cards are new.
