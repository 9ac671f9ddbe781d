## Corrigés

method-gray = Code de Gray
method-gros = Nombre de Gros
method-wallis = Récurrence de Wallis
method-grains = Échiquier à grains
method-gray-idea = Toutes les positions sont sur un même chemin, et le rang d’une position est le nombre de coups qui la séparent de « tout baissé ». Écrite du dernier anneau à l’anneau 1, une position est le code de Gray de son rang. Pour passer du code de Gray au binaire, on inverse chaque chiffre qui a un nombre impair de 1 à sa gauche.
method-gros-idea = Toutes les positions sont sur un même chemin, et le rang d’une position est le nombre de coups qui la séparent de « tout baissé ». Gros trouvait ce rang à la main. En partant du dernier anneau, on marque tour à tour 1, 0, 1, 0… les anneaux montés. Un anneau baissé reprend la marque précédente, ou reçoit 0 au début. Les marques donnent le rang en binaire.
method-wallis-idea = Un anneau ne peut bouger que si son voisin côté pointe est monté et si tous les anneaux situés devant ce voisin sont baissés. Tout parcours revient donc à libérer les premiers anneaux, puis à les remonter.
method-grains-idea = On pose un grain sur chaque case impaire d’un échiquier. On ajoute ensuite à chaque case le double du total de la précédente. La case k finit avec autant de grains qu’il faut de coups pour libérer k anneaux.
answer-single = Réponse : { count-moves }.
answer-paired = Réponse : { count-moves }, avec les coups doubles.

row-ring = anneau
row-gray = Gray
row-flip = inverser
row-binary = binaire
row-on = monté
row-bar = navette
row-off = baissé
row-label = marque
rank-of-start = Le départ : { $state }
rank-of-goal = Le but : { $state }
rank-of-all-off = Tous les chiffres sont nuls, donc le rang vaut 0.
subtract-title = Soustraire
subtract = Chaque coup simple change le rang de 1 : la distance est donc la différence des rangs.
first-title = Le premier coup
way-home = Le rang doit diminuer : on va vers « tout baissé ». Dans ce sens, on joue l’anneau 1 si le nombre d’anneaux montés est impair, et celui qui suit le meneur si ce nombre est pair.
way-away = Le rang doit augmenter : on s’éloigne de « tout baissé ». Dans ce sens, on joue l’anneau 1 si le nombre d’anneaux montés est pair, et celui qui suit le meneur si ce nombre est impair.
first-is-p = Le nombre d’anneaux montés, { $count }, est { $parity ->
        [odd] impair
       *[even] pair
    } : il faut { $move }.
first-is-q = Le nombre d’anneaux montés, { $count }, est { $parity ->
        [odd] impair
       *[even] pair
    }, donc on joue derrière le meneur : il faut { $move }.
first-is-pair = Le coup suivant complète la paire : avec les coups doubles, on commence donc par { $move }.
paired-rank-title = Le rang { $rank } avec les coups doubles
paired-rank = À partir de « tout baissé », chaque groupe de huit coups simples contient deux paires et se réduit donc à six coups. Les coups 1 et 2 du groupe forment une paire, les coups 6 et 7 aussi. Le reste, { $rest }, { $pairs ->
        [0] ne contient aucune paire entière
        [one] contient une paire
       *[other] contient deux paires
    }.
paired-difference-title = Soustraire de nouveau
paired-difference-holds = Ce résultat est exact, car le plus petit rang ne tombe pas au milieu d’une paire (reste 1 ou 6).
paired-difference-fails = Les livres s’arrêtent là, mais il manque un coup. Le plus petit rang, { $rank }, a pour reste { $rest } : il tombe au milieu d’une paire. La soustraction retire un coup pour cette paire, alors qu’une seule moitié est sur le parcours.

recursion-title = La relation
recursion = Soit { $f }(k) le nombre de coups pour libérer les k premiers anneaux ; il en faut autant pour les remonter. Pour libérer k+2 anneaux, on libère les k premiers, on baisse l’anneau k+2, on remonte les k premiers, puis on libère les k+1 premiers.
blocks-title = Le parcours en blocs
blocks = On part de l’anneau à déplacer le plus proche de la poignée. Son coup est un saut ; les blocs qui le précèdent lui ouvrent la voie, ceux qui le suivent remettent de l’ordre.
block-free = { $count ->
        [one] libérer l’anneau { $count }
       *[other] libérer les { $count } premiers anneaux
    }
block-restore = { $count ->
        [one] monter l’anneau { $count }
       *[other] monter les { $count } premiers anneaux
    }
block-leap = saut : { $move }
leaps = En ouvrant encore et encore le bloc qui libère les premiers anneaux, on fait apparaître les sauts : le démontage commence par libérer les anneaux { $rings }.
indirect-title = Autre méthode
indirect = Cette position se trouve sur la solution complète. Depuis « tout monté », on l’atteint en
indirect-rest = coups, et ce qui reste de la solution complète vaut
formula-title = Une formule
formula-neighbours = On additionne deux termes voisins en posant u(k) = { $f }(k) + { $f }(k+1). La relation devient u(k+1) = 2u(k) + 1, c’est-à-dire
formula-geometric = La suite u(k) + 1 est donc géométrique, de raison 2 et de premier terme { $first }, d’où
formula-add-up = On additionne ces différences, à partir de k = 1 ou de k = 2.
formula-odd = k impair :
formula-even = k pair :
formula-remainder = k mod { $period } = { $rest } :

board-title = L’échiquier
grown-title = Ce que devient chaque grain
grown = Un grain double à chaque case après la sienne, quoi que fassent les autres.
grains-unsuited = l’échiquier à grains ne compte qu’entre « tout baissé » et les k premiers anneaux montés
grains-unsuited-fix = les méthodes gray, gros et wallis valent pour deux positions quelconques

column-block = bloc
column-term = terme
column-moves = coups
column-sown = semé en case
column-doubles = devient
column-grown = en case { $square }
column-rings = anneaux
column-single = coups simples
column-paired = avec doubles
column-time = durée
column-square = case
column-starts = au début
column-ends = à la fin

## Tableaux

counts-pace = Les durées sont calculées à { $time } par coup.
counts-all-on = De « tout monté » à « tout baissé »
counts-hardest = De « seul le dernier monté » à « tout baissé »
squares-out-of-range = impossible de calculer avec { $count } { $count ->
        [one] case
       *[other] cases
    }
discs-out-of-range = impossible de calculer avec { $count } { $count ->
        [one] disque
       *[other] disques
    }
how-many-fix = choisissez de 1 à { $limit }
pace-out-of-range = la cadence doit être un nombre de secondes de 0.000001 à 1000000
pace-out-of-range-fix = écrivez par exemple 1 ou 0.5
board-rule = Chaque case reçoit le double du total de la précédente.
board-total = Total sur { $squares } { $squares ->
        [one] case
       *[other] cases
    } : { $total }.
board-not-a-number = il faut ici un nombre de grains, de 0 à 2^64 − 1
board-too-long = la liste dépasse la limite de { $limit } nombres
board-fix = donnez sissa, hanoi, rings, ou des nombres à répéter, comme 0,1
hanoi-summary = { $discs ->
        [one] { $discs } disque demande
       *[other] { $discs } disques demandent
    } { count-moves }, soit { $time } à un coup par seconde.
hanoi-idea = À chaque étape, le disque porte le numéro de l’anneau qui bouge à la même étape depuis « tout baissé ».
hanoi-disc = disque { $disc }

## Exercices

quiz-title = Exercices sur le baguenaudier
quiz-set = Série nº { $seed }.
quiz-classic-title = Les exercices classiques
quiz-conventions = Les positions s’écrivent en partant de l’anneau 1, avec 1 pour monté et 0 pour baissé. Sauf mention contraire, un coup déplace un seul anneau. Plus il y a d’étoiles, plus c’est difficile.
quiz-answers-title = Corrigé
quiz-count-out-of-range = impossible de proposer { $count } { $count ->
        [one] exercice
       *[other] exercices
    }
quiz-count-out-of-range-fix = choisissez de 1 à { $limit }
quiz-seed-too-large = le numéro de série est trop grand
quiz-seed-too-large-fix = choisissez un nombre inférieur à 2^64
ask-distance = Avec { $rings } { $rings ->
        [one] anneau
       *[other] anneaux
    }, combien de coups faut-il au minimum pour passer de « { $from } » à « { $to } » ?
ask-paired = Avec { $rings } { $rings ->
        [one] anneau
       *[other] anneaux
    }, combien de coups faut-il pour passer de « { $from } » à « { $to } » un anneau à la fois ? Et si les anneaux 1 et 2 peuvent bouger ensemble ?
ask-first = Avec { $rings } { $rings ->
        [one] anneau
       *[other] anneaux
    }, quel est le premier coup du plus court chemin de « { $from } » à « { $to } » ?
ask-after = Avec { $rings } anneaux, on part de « { $from } » et on joue { count-moves } sur le plus court chemin vers « { $to } ». Quelle position obtient-on ?
ask-integer = Un programme code une position par un entier dont le bit de poids faible est l’anneau 1. À combien de coups de « tout baissé » se trouve la position { $value } ?
ask-path = Avec { $rings } anneaux, écrivez les positions de rangs 0 à { $last }.
ask-to-gray = Écrivez le nombre binaire { $digits } en code de Gray.
ask-from-gray = Écrivez le code de Gray { $digits } en binaire.
ask-grains = Les cases d’un échiquier contiennent au départ, dans l’ordre, { $start } grains. De gauche à droite, chacune reçoit le double du total de la précédente. Combien de grains la case { $square } contient-elle à la fin ?
ask-recurrence = On donne { $rule }. Exprimez f(k) en fonction de k, puis calculez f({ $index }).
rule-to-gray = On inverse chaque chiffre dont le voisin de gauche est 1.
rule-from-gray = On inverse chaque chiffre qui a un nombre impair de 1 à sa gauche.
after-rank = Chaque coup change le rang de 1 :
after-convert = On écrit ce rang en binaire, on le convertit en code de Gray, puis on le lit à l’envers.
answer = Réponse : { $answer }
answer-counts = { $single } en coups simples, { $paired } avec coups doubles
column-rank = rang
column-state = position
