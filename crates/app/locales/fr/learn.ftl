## Le sommaire

learn-title = Comprendre le baguenaudier
learn-about = De courtes leçons, chacune avec une manipulation et une question finale. Elles partent des deux coups de base ; les maths apprises en classe suffisent.
learn-contents = Toutes les leçons
learn-place = Leçon { $lesson } sur { $lessons }
learn-turn = Autres leçons
learn-prev = Précédente
learn-next = Suivante
learn-question = Une question
learn-right = C’est juste.
learn-wrong = Pas tout à fait. La réponse est « { $answer } ».

learn-moves = Deux coups
learn-moves-about = Découvrez les pièces, puis libérez trois anneaux, et enfin cinq.
learn-path = Un seul chemin
learn-path-about = Toutes les positions sont sur une ligne. De quel côté est la sortie ?
learn-wallis = Casse-tête gigognes
learn-wallis-about = La récurrence de Wallis, la formule, et pourquoi neuf anneaux.
learn-gray = Les anneaux savent compter
learn-gray-about = Le code de Gray et le nombre de Gros indiquent le chemin qui reste à faire.
learn-counts = Deux façons de compter
learn-counts-about = Pourquoi les livres ne donnent pas tous le même nombre de coups.
learn-grains = Des grains et des tours
learn-grains-about = Un échiquier et la tour de Hanoï cachent les mêmes nombres.
learn-recurrences = Suites récurrentes
learn-recurrences-about = Tapez une relation et suivez sa résolution, ligne à ligne.
learn-history = Histoire et légende
learn-history-about = Ce qu’on raconte des anneaux, et ce qu’on en sait.
learn-calculator = Calculateur
learn-calculator-about = Le nombre de coups entre deux positions, calcul à l’appui.
learn-quiz = Quiz
learn-quiz-about = Des questions notées, avec leur corrigé.

lesson-ring = Anneau { $ring }

## Deux coups

lesson-moves-intro = Le but est de dégager tous les anneaux de la navette. Choisissez une pièce pour la repérer.
lesson-parts = Pièces
lesson-part-bar = Navette
lesson-part-bar-about = Une longue boucle de fil métallique, avec une pointe, une poignée et une fente au milieu.
lesson-part-rings = Anneaux
lesson-part-rings-about = On les numérote depuis la pointe. Un anneau est monté si la navette le traverse, et baissé s’il pend dessous.
lesson-part-rods = Tiges
lesson-part-rods-about = Chaque anneau est fixé à une tige, qui traverse l’anneau suivant. Toute la difficulté vient de là.
lesson-part-base = Socle
lesson-part-base-about = Il maintient les tiges alignées : aucun anneau ne peut s’échapper.
lesson-moves-try-title = Deux anneaux libres au plus
lesson-moves-try = L’anneau 1 est toujours libre. Le premier anneau monté est le meneur, et celui qui le suit est libre lui aussi. Tous les autres sont bloqués. Il existe un raccourci, le coup double : les anneaux 1 et 2 passent ensemble s’ils sont tous deux montés ou tous deux baissés.
lesson-moves-P = Anneau 1
lesson-moves-Q = Après le meneur
lesson-moves-R = 1 et 2 ensemble
lesson-moves-start = Baissez-les tous. Touchez un anneau ou utilisez les boutons.
lesson-moves-made = Coup { $count } : { $move }
lesson-moves-done = Tout est baissé en { count-moves }. Le minimum est { $single }, ou { $paired } avec les coups doubles.
lesson-moves-more = Essayer avec { count-rings }
lesson-moves-ask = Sur { count-rings }, seuls ceux-ci sont montés : { $on }. À part le 1, quel anneau peut bouger ?
lesson-moves-reason = L’anneau { $lead } est le premier monté : c’est le meneur, et l’anneau { $ring } le suit. Peu importe que le { $ring } soit baissé : on peut le monter.

## Un seul chemin

lesson-path-intro = Une position offre deux coups au plus : il n’y a donc jamais de bifurcation. Avec { count-rings }, les { $states } positions sont sur une même ligne. Ici, chacune est une colonne, où les anneaux montés sont couleur laiton. Faites glisser pour les parcourir.
lesson-path-line = Place sur le chemin
lesson-path-place = À { count-moves } de « tout baissé »
lesson-path-dead-end = Impasse
lesson-path-home = Vers « tout baissé »
lesson-path-away = Vers l’impasse
lesson-path-end = Le chemin s’arrête ici
lesson-path-arrived = Tous les anneaux sont baissés. C’est l’une des deux extrémités du chemin.
lesson-path-odd = Le nombre d’anneaux montés, { $count }, est impair. Pour aller vers « tout baissé », on joue donc à la pointe : { $move }.
lesson-path-even = Le nombre d’anneaux montés, { $count }, est pair. Pour aller vers « tout baissé », on joue donc derrière le meneur : { $move }.
lesson-path-trap-title = « Tout monté » n’est pas une extrémité
lesson-path-trap = Tel qu’on l’achète, le casse-tête est déjà en chemin. D’un côté, « tout baissé » est à { $single } coups. L’autre côté semble tout aussi prometteur, mais s’arrête après { $beyond } { $beyond ->
        [one] coup
       *[other] coups
    }, quand seul le dernier anneau est monté.
lesson-path-repeat-title = Jamais deux fois le même coup
lesson-path-repeat = Rejouer le même coup remet l’anneau où il était et vous ramène en arrière. Alternez donc les deux coups : vous ne pourrez qu’avancer.
lesson-path-way-title = Compter pour trouver le sens
lesson-path-way = Chaque coup ajoute ou retire un anneau monté : pair et impair alternent donc, comme les deux coups. Le tout dernier coup baisse l’anneau 1, alors seul monté. Sur tout le chemin vers « tout baissé », on joue donc l’anneau 1 quand le compte est impair, et celui qui suit le meneur quand le compte est pair.
lesson-path-ask = Vous trouvez un casse-tête à { count-rings } dont voici les anneaux montés : { $on }. Quel coup mène vers « tout baissé » ?

## La récurrence de Wallis

lesson-wallis-intro = Le dernier anneau ne peut descendre que si son voisin est le meneur. Libérez donc tous les anneaux placés devant ces deux-là, baissez le dernier, remontez les autres : il reste un casse-tête qui a un anneau de moins. John Wallis a vu que chacune de ces tâches est le même casse-tête en plus petit. Touchez un bloc pour l’ouvrir.
lesson-wallis-whole = Libérer { $rings } { $rings ->
        [one] anneau
       *[other] anneaux
    } : { count-moves }
lesson-wallis-block = { $name } : { count-moves }
lesson-wallis-before = Avant
lesson-wallis-after = Après
lesson-wallis-show = Le casse-tête
lesson-wallis-key = Une flèche vers le bas libère ces anneaux, une flèche vers le haut les remonte. Dessous figure le nombre de coups.
lesson-wallis-leaps-title = Les sauts
lesson-wallis-leaps = Le bloc rond est un saut : un seul coup, par lequel un anneau éloigné de la pointe devance son voisin. Ouvrez encore et encore le premier bloc, et vous trouverez les sauts qui lancent la solution. Ils vont de deux en deux : on commence donc par le 1 si le nombre d’anneaux est impair, et par le 2 s’il est pair.
lesson-wallis-at = saute au coup
lesson-wallis-proof-title = Des blocs à la formule
lesson-wallis-nine-title = Pourquoi neuf ?
lesson-wallis-nine = Chaque anneau double à peu près le travail. À un coup par seconde, cinq anneaux prennent { $five }, trop peu pour en être fier, et quinze prennent { $fifteen }. Neuf prennent { $nine }, le temps d’une tasse de thé. En Chine, neuf est aussi le nombre qui veut dire « beaucoup ».
lesson-wallis-time = à un coup par seconde
lesson-wallis-ask = Il faut { $eight } coups pour huit anneaux, et { $nine } pour neuf. Combien en faut-il pour dix ?
lesson-wallis-reason = On en libère huit, on baisse le 10, on en remonte huit, on en libère neuf : { $eight } + 1 + { $eight } + { $nine } = { $ten }.

## Le code de Gray et le nombre de Gros

lesson-gray-intro = Le rang d’une position est le nombre de coups qui la séparent de « tout baissé », et il se lit sur les anneaux sans jouer un seul coup. Touchez les anneaux pour choisir une position, puis calculez les chiffres en partant du dernier anneau.
lesson-gray-method = Méthode
lesson-gray-start-gray = Écrivez 1 pour monté et 0 pour baissé, en partant du dernier anneau. C’est le rang en code de Gray. Reste à le convertir en binaire.
lesson-gray-start-gros = Louis Gros marquait chaque anneau d’un chiffre, en partant du dernier. Ces marques donnent le rang en binaire.
lesson-gray-worth = valeur
lesson-gray-next = Chiffre suivant
lesson-gray-all = Tout afficher
lesson-gray-keep = Anneau { $ring } : le nombre de 1 à sa gauche, { $ones }, est pair, donc son { $was } reste { $digit }.
lesson-gray-flip = Anneau { $ring } : le nombre de 1 à sa gauche, { $ones }, est impair, donc son { $was } devient { $digit }.
lesson-gros-first = L’anneau { $ring } est le premier que l’on trouve monté : il reçoit { $digit }.
lesson-gros-next = L’anneau { $ring } est monté : la marque passe à { $digit }.
lesson-gros-none = L’anneau { $ring } est baissé, et aucun n’était monté jusqu’ici : il reçoit { $digit }.
lesson-gros-repeat = L’anneau { $ring } est baissé : il reprend la marque { $digit }.
lesson-gray-sum = Additionnez la dernière ligne : cette position est à { count-moves } de « tout baissé ».
lesson-gray-wheel-title = Le même code sur une roue
lesson-gray-wheel = Refermez le chemin en cercle, l’anneau 1 à l’extérieur : voici le disque qui indique à une machine de combien un axe a tourné. Faites-le tourner. D’un cran au suivant, une seule piste change, si bien qu’une lecture prise à la frontière ne se trompe jamais de beaucoup. En binaire, beaucoup de chiffres peuvent changer à la fois.
lesson-gray-wheel-described = Une roue de Gray, réglée sur { $gray }
lesson-gray-turn = Tourner
lesson-gray-ask = Sur { count-rings }, seuls ceux-ci sont montés : { $on }. À combien de coups simples est-on de « tout baissé » ?
lesson-gray-reason = Depuis le dernier anneau, la position se lit { $gray }. Inversez chaque chiffre qui a un nombre impair de 1 à sa gauche : vous obtenez { $binary }, soit { $rank } écrit en binaire.

## Coups simples et coups doubles

lesson-counts-intro = Pour neuf anneaux, certains livres annoncent { $single } coups, et d’autres { $paired }. Tous décrivent la même solution. Parcourez-la et regardez les deux comptes s’écarter.
lesson-counts-single = Un anneau par coup
lesson-counts-paired = 1 et 2 d’un seul coup
lesson-counts-along = Place dans la solution
lesson-counts-at = { $single } en coups simples, { $paired } avec coups doubles
lesson-counts-step = Coup suivant
lesson-counts-back = Reculer
lesson-counts-why-title = D’où vient l’écart
lesson-counts-why = Quand les anneaux 1 et 2 vont l’un après l’autre dans le même sens, une main exercée les prend ensemble. Cela arrive deux fois tous les huit coups, qui n’en font plus que six. Avec neuf anneaux, cela arrive { $pairs } fois, et { $single } − { $pairs } = { $paired }.
lesson-counts-which = Aucun des deux comptes n’est faux : il suffit de dire lequel on emploie. Ici, un coup déplace un seul anneau, sauf si vous choisissez les coups doubles.
lesson-counts-ask = Sept anneaux demandent { $single } coups simples, ou { $paired } coups en comptant les doubles pour un. Combien de fois les anneaux 1 et 2 passent-ils ensemble ?
lesson-counts-reason = Chaque coup double fait gagner exactement un coup, et { $single } − { $paired } = { $pairs }.

## Projeter une leçon

present = Projeter
present-keys = →, Espace ou une télécommande avance, ← recule. Chaque réponse attend un appui.
present-scan = Scannez pour suivre
present-reveal = Voir la réponse
present-free = Quels anneaux peuvent bouger ?
present-states = Combien de positions pour { count-rings } ?
present-states-answer = { $states }, toutes sur un seul chemin.
present-way = Quel coup jouer pour tout ôter ?
present-moves = Combien de coups pour ôter { count-rings } ?
present-rank = À combien de coups est-on de la fin ?
present-paired = Et si le 1 et le 2 se jouent ensemble ?
present-grains = Doublez la case précédente et ajoutez ce qui est semé. Combien pour la case { $square } ?
present-tower = Quel disque bouge ensuite, et quel anneau ?
present-rule = Quelle relation donne chaque nombre à partir des deux précédents ?
present-formula = Y a-t-il une formule directe ?
