format: 1
title: Salt Road
subtitle: Caravans of the dry sea
authors: [The rulepress project]
description: A small game that uses each feature of the format.
credits: Written to exercise **every** block that rulepress prints.
page: {size: a5, columns: 1}
