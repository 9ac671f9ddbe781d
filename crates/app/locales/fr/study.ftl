working-table = Tableau de calcul
study-busy = Calcul en cours…
study-stop = Arrêter
study-stopped = Calcul arrêté.
study-again = Recommencer
study-examples = Exemples

## Des grains et des tours

grains-opening = Semez quelques grains sur une rangée de cases. Puis, de gauche à droite, ajoutez à chaque case le double du total de la précédente. Trois problèmes célèbres se ramènent à ce jeu : seuls les grains semés changent.
grains-board = Échiquier
grains-rings = Les anneaux
grains-sissa = Sissa
grains-hanoi = Hanoï
grains-hint = Touchez une case pour changer ce qu’on y sème. Le nombre en gros caractères est son total final.
grains-square = Case { $square } : { $start } au début, { $end } à la fin
grains-moral-rings = Avec un grain une case sur deux, la case k finit avec le nombre de coups qui libèrent k anneaux. Pour { $rings } { $rings ->
        [one] anneau
       *[other] anneaux
    }, il faut donc { count-moves }.
grains-moral-sissa = Sissa demanda pour récompense un grain, doublé à chaque case d’un échiquier. Sur { $squares } cases, le nombre de grains atteint { $total }.
grains-moral-hanoi = Avec un grain sur chaque case, la case k finit avec le nombre de coups d’une tour de k disques.
grains-moral-own = Cet échiquier est le vôtre. Un grain double à chacune des cases suivantes : semé tôt, il compte bien plus que semé tard.
tower-title = La tour avance du même pas
tower-opening = Déplacez la tour sur le piquet de droite, un disque à la fois, sans jamais poser un disque sur un plus petit. À côté, faites partir les anneaux de « tout baissé ». À chaque étape, le disque et l’anneau qui bougent ont le même numéro.
tower-discs = Disques
tower-steps = Étape
tower-start = Tous les disques sont sur le piquet de gauche, et tous les anneaux sont baissés.
tower-step = Étape { $step } : déplacer le disque { $disc } ; { $move }.
tower-described = La tour. Piquet de gauche : { $left }. Piquet du milieu : { $middle }. Piquet de droite : { $right }.
tower-back = Retour
tower-forward = Suivant
tower-play = Lecture
tower-pause = Pause
tower-closing = La tour est finie quand seul le dernier anneau est monté. C’est l’autre extrémité du chemin : voilà pourquoi, à nombre égal de disques et d’anneaux, la tour prend plus de temps.
tower-ask = En partant de « tout baissé », quel anneau bouge à l’étape { $step } ? La tour peut vous le dire.
tower-reason = Le disque et l’anneau ont toujours le même numéro : un de plus que le nombre de fois où l’on peut diviser par 2 le numéro de l’étape.

## Suites récurrentes

solver-opening = Une relation de récurrence construit chaque terme à partir des précédents. Les anneaux ont la leur, comme la tour et les lapins de Fibonacci. Choisissez un exemple, changez un nombre ou écrivez le vôtre, et voyez la relation devenir une formule.
solver-label = Votre énoncé, tel quel
solver-which = Que signifie « { $found } » ?
solver-method = Méthode
solver-class = Comme au lycée
solver-characteristic = Équation caractéristique
solver-rings = Les anneaux
solver-hanoi = Hanoï
solver-fibonacci = Fibonacci
solver-parity = Pair et impair
solver-double = Racine double
solver-swing = Oscillante
solver-plot = Graphique des termes d’indices { $first } à { $last }
solver-log = Échelle logarithmique
solver-log-hint = Sur cette échelle, une croissance géométrique donne une droite.
solver-ask = Une suite vérifie { $rule }. Que vaut f({ $index }) ?
solver-reason = On applique la relation terme après terme : { $terms }.

## Histoire

history-opening = Les anneaux ont laissé plus de récits que de documents. Un récit peut être ancien et très aimé sans rien prouver sur le jouet. Triez ces affirmations en historien.
history-count = Affirmation { $number } sur { $total }
history-show-all = Trier le reste pour moi
history-done = Tout est trié.
history-right = Oui, l’affirmation précédente se classe dans « { $kind } » :
history-wrong = Non, l’affirmation précédente se classe dans « { $kind } » :
history-legend = Légende
history-hint = Incertain
history-evidence = Preuve
history-legend-why = On le raconte, mais rien ne montre qu’il s’agisse de ce casse-tête.
history-hint-why = C’est un indice, mais pas une description d’époque du casse-tête.
history-evidence-why = Le texte nous est parvenu, et chacun peut vérifier ce qu’il dit.
history-qi-tag = Zhanguo Ce
history-qi = Une reine de Qi défit des anneaux de jade entrelacés en les brisant.
history-zhuo-tag = Zhuo Wenjun
history-zhuo = Les anneaux figurent dans une lettre attribuée à Zhuo Wenjun.
history-zhuge-tag = Zhuge Liang
history-zhuge = Zhuge Liang a inventé le casse-tête.
history-zhuangzi-tag = Zhuangzi
history-zhuangzi = Le Zhuangzi dit que des anneaux entrelacés peuvent se défaire, mais ne les décrit pas.
history-song-tag = 960–1279
history-song = Selon des récits chinois, le jouet était déjà répandu sous les Song.
history-ming-tag = Dynastie Ming
history-ming = Le Danqian Zonglu décrit le casse-tête.
history-cardano-tag = 1550
history-cardano = Cardan écrit sur le casse-tête.
history-wallis-tag = 1685
history-wallis = Wallis écrit sur le casse-tête.
history-dream-tag = Dans un roman
history-dream = On y joue au chapitre 7 du Rêve dans le pavillon rouge.
history-gros-tag = 1872
history-gros = Gros attribue un nombre à chaque position.
history-gray-tag = 1953
history-gray = Frank Gray fait breveter le code qui porte aujourd’hui son nom.
history-ask = Laquelle de ces sources montre que son auteur connaissait ce casse-tête précis ?
history-choice-qi = Les anneaux de jade de la reine
history-choice-zhuangzi = La phrase du Zhuangzi
history-choice-ming = Le Danqian Zonglu
history-reason = Seul le Danqian Zonglu le décrit. Les deux autres peuvent parler de n’importe quels anneaux entrelacés.

## Calculateur

calculator-from = Départ
calculator-to = But
calculator-auto = auto
calculator-all-on = all-on
calculator-method = Méthode
calculator-gray = Gray
calculator-gros = Gros
calculator-wallis = Wallis
calculator-grains = Grains
calculator-spellings = Écrivez une position en partant de l’anneau 1, avec 1 pour monté et 0 pour baissé. Ou bien all-on (tout monté), all-off (tout baissé), hardest (seul le dernier monté), on:1,3-5 (seuls ces anneaux montés) ou rank:100 (à 100 coups de « tout baissé »).
calculator-time = À un coup par seconde : { $time }.
calculator-count-only = Le calcul est détaillé jusqu’à { $limit } anneaux. Au-delà, seul le nombre de coups est donné.
calculator-unsuited = L’échiquier à grains ne compte qu’entre « tout baissé » et les premiers anneaux montés. Choisissez une autre méthode pour voir le calcul.
calculator-digits = Enregistrer tous les chiffres
calculator-follow = Suivre ces coups

## Quiz

quiz-paper = Questions
quiz-seeded = Tirés au sort
quiz-classic = Classiques
quiz-seed = Nº de série
quiz-how-many = Combien
quiz-new = Autre série
quiz-bad-count = le nombre de questions doit être un entier de 1 à { $limit }
quiz-place = Question { $number } sur { $total }
quiz-level = Niveau { $level }
quiz-check = Vérifier
quiz-give-up = Voir la réponse
quiz-next = Question suivante
quiz-previous = Question précédente
quiz-formula-fix = écrivez une formule en k, comme 2*3^(k-1)-1, ou deux qui se terminent par « pour k impair » et « pour k pair »
quiz-finish = Voir le score
quiz-shown = La réponse est « { $answer } ».
quiz-so-far = { $right } { $right ->
        [one] juste
       *[other] justes
    } jusqu’ici
quiz-score = { $right } { $right ->
        [one] bonne réponse
       *[other] bonnes réponses
    } sur { $total }
quiz-was-right = Juste
quiz-was-missed = Manquée
quiz-retry = Refaire ces questions
quiz-blank = Donnez d’abord la réponse complète.
quiz-not-bits = N’écrivez que les chiffres 0 et 1.
quiz-wrong-width = Donnez une position à { $rings } anneaux, avec un chiffre par anneau.
blank-moves = Coups
blank-move = Premier coup
blank-single = Coups simples
blank-paired = Avec coups doubles
blank-rank = Rang { $rank }
blank-state = Position
blank-gray = Code de Gray
blank-binary = Binaire
blank-grains = Grains
blank-formula = Expression de f(k)
