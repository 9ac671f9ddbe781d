## Ce que le code doit savoir de la langue. La compilation lit ce groupe : une ligne simple par message.

language-name = Français
language-serves = fr
language-region = fr
language-before-answer = la réponse est|réponse|reponse|il faut|au moins|au minimum
language-after-answer = coups|coup|étapes|étape|grains|grain

## Affichage et voix

language-html = fr
language-locale = fr
language-style = --nav-size: min(0.9375rem, 3.7vw); --sheet-size: 0.9em
number-group = {"\u00A0"}
number-point = ,
size-units = o ko Mo Go To Po
time-separator = {" "}
before-colon = {"\u00A0"}
