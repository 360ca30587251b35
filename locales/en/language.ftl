language-name = English
language-fallback = en
language-complete = yes
