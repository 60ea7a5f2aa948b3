format: 1
title: The Last Ferry
subtitle: A game that never changes
language: en-GB
page: {size: a5, columns: 1}
theme: {name: classic, colours: {accent: "#203a5a"}}
chapters: [crossing.md]
print: {printer: lulu}
