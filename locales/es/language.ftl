language-name = Español
language-fallback = en
language-note = <i>Traducción hecha por un modelo de IA; aún no la ha revisado ningún hablante nativo.</i>
