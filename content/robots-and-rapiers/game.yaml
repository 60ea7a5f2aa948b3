format: 1
title: Robots & Rapiers
subtitle: A game of swordplay, intrigue and waking up
authors: [The rulepress project]
description: The robot cast of an abandoned swashbuckling resort plays on for guests who are long dead, until some of them begin to notice.
language: en-US
page: {size: letter, columns: 2}
reference: {layout: screen, panels: 4}
credits: |
  This book is an unofficial restatement of the rules of *Robots & Rapiers*. The rules, figures, names and setting
  are the original's. The wording, diagrams, tables of odds and statistics of the sample robots are new.
