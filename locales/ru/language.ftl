language-name = Русский
language-fallback = en
language-complete = yes
