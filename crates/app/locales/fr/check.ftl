## Verdicts

check-shortest = Correct : { count-moves }, on ne peut pas faire plus court.
check-wasteful = La liste mène au but, mais en { count-moves } au lieu de { $shortest }.
check-unfinished = Liste inachevée : les règles sont respectées, mais après { count-moves } le but n’est pas atteint.
check-illegal = Cette liste de { count-moves } est impossible à suivre telle quelle.
check-shown = Les lignes données sont justes. Le parcours compte { count-moves }, dont { $left } { $left ->
        [one] est omis et n’a pas été vérifié
       *[other] sont omis et n’ont pas été vérifiés
    }.
check-shortest-for = Correct pour { $task } : { count-moves }, on ne peut pas faire plus court.
check-wasteful-for = Pour { $task }, la liste mène au but, mais en { count-moves } au lieu de { $shortest }.
check-unfinished-for = Liste inachevée pour { $task } : les règles sont respectées, mais après { count-moves } le but n’est pas atteint.
check-illegal-for = Pour { $task }, cette liste de { count-moves } est impossible à suivre telle quelle.
check-shown-for = { check-shown } Cela vaut pour { $task }.
check-guessed = On a pris { $guesses }.
check-list-on-line = Liste { $number }, ligne { $first }
check-list-on-lines = Liste { $number }, lignes { $first } à { $last }

## Comment la liste a été lue

check-reading = Lecture
check-task = Parcours
read-rings-with-direction = des anneaux à monter ou à baisser
read-rings-alone = des numéros d’anneaux, sans le sens
read-actions = les actions P, Q et R
read-states-alone = une suite de positions
read-states-beside = des positions à côté des coups
read-ring-one-right = anneau 1 à droite
read-numbered = étapes numérotées
read-twelve-ring = 12 désigne l’anneau douze
read-twelve-pair = 12 désigne les anneaux 1 et 2
read-twelve-both = 12 désigne les anneaux 1 et 2, mais l’anneau douze juste après eux
read-digits = un anneau par chiffre
read-guessed = { $words } au sens de { $to ->
        [on] monter
       *[off] baisser
    }
read-signs = + pour monter et - pour baisser
read-bits = après un anneau, 1 pour monter et 0 pour baisser
read-q-as-r = R tient lieu de Q, l’anneau qui suit le meneur
read-from-zero = son anneau 0 est notre anneau 1
read-from-handle = ses anneaux sont numérotés depuis la poignée, les nôtres depuis la pointe
read-columns = imprimée sur { $count } colonnes
read-ignored = sans tenir compte de { $words }
read-symbols = dans ses positions, { $on } pour monté et { $off } pour baissé
read-zeros-dropped = ses positions ont perdu leurs zéros de tête
read-rings-on-listed = ses positions énumèrent les anneaux montés

assumed = { $task } (hypothèses : { $reasons })
assumed-rings = neuf anneaux, comme d’habitude
assumed-rings-states = autant d’anneaux que dans les positions données
assumed-rings-moves = le plus grand numéro cité est le dernier anneau
assumed-rings-length = nombre d’anneaux déduit de la longueur de la liste
assumed-start = départ habituel
assumed-start-states = départ donné par la liste
assumed-start-moves = départ déduit du premier coup
assumed-goal = but habituel
assumed-goal-states = dernière position prise pour but

## Erreurs

problem = { $which } : { $text }
problem-move = coup { $number }
problem-step = étape { $step }
problem-step-and-move = étape { $step } (coup simple { $number })
problem-backward = « { $move } » est possible, mais vous ramène sur vos pas.
problem-past-goal = Le but est déjà atteint, et « { $move } » vous en éloigne.
problem-jump = Aucun coup ne mène à lui seul de la position précédente à celle-ci.
problem-stuck = En continuant, vous serez bloqué au coup { $number }.
problem-state = position juste avant
remedy-next = Le bon coup est « { $move } ».
remedy-stop = Arrêtez-vous avant ce coup.
remedy-detour = La liste part dans le mauvais sens pendant { $count } { $count ->
        [one] coup
       *[other] coups
    }.
remedy-missing = { $count ->
        [one] Il manque { $count } coup avant celui-ci : { $moves }.
       *[other] Il manque { $count } coups avant celui-ci : { $moves }.
    }
remedy-surplus = { $count ->
        [one] Supprimez ce coup.
       *[other] Supprimez { $count } coups à partir de celui-ci.
    }
remedy-replace = { $count ->
        [one] Remplacez ce coup par : { $moves }.
       *[other] Remplacez { $count } coups, à partir de celui-ci, par : { $moves }.
    }

## Remarques

note-line = ligne { $line } : { $text }
note-passed-over = { $count ->
        [one] texte ignoré : « { $found } »
       *[other] texte ignoré de « { $found } » jusqu’à la ligne { $last }
    }
note-unused = { $count ->
        [one] « { $found } » n’appartient à aucun coup et n’a pas servi
       *[other] « { $found } » n’appartient à aucun coup et n’a pas servi ; il y a { $count } cas de ce genre
    }
note-step-skipped = la numérotation saute le { $step }
note-steps-skipped = la numérotation saute les numéros { $first } à { $last }
note-step-order = le numéro d’étape « { $found } » ne fait pas suite à { $previous }
note-move-from-state = « { $found } » n’a pas pu être lu en entier : le coup a été déduit de sa position
note-rows-left-out = des lignes sont omises avant celle-ci, soit { count-moves }, et n’ont pas été vérifiées
note-state-differs = { $count ->
        [one] la liste indique { $found }, mais les coups mènent à { $state }
       *[other] la liste indique { $found }, mais les coups mènent à { $state } ; { $count } positions de suite diffèrent
    }

closing-rest-is-right = Tous les autres coups sont justes.
closing-unchecked = Le passage à remplacer ({ count-moves }) n’a pas été vérifié coup par coup : il peut contenir plusieurs erreurs, ou avoir été mal lu.
closing-more-problems = Il y a d’autres erreurs ; { $count ->
        [one] seule la première est affichée
       *[other] seules les { $count } premières sont affichées
    }.
closing-more-notes = { $count ->
        [one] { $count } autre remarque n’est pas affichée.
       *[other] { $count } autres remarques ne sont pas affichées.
    }
closing-unfinished = La liste s’arrête sur { $state }, à { count-moves } du but. Coup suivant : { $move }.
closing-other-start = La liste est fausse dès le début. Si elle part d’une autre position, indiquez ce départ.

## Listes impossibles à juger

list-no-moves = ce texte ne contient aucun coup
list-no-moves-fix = donnez des coups comme « baisser l’anneau 3 », « 下3 » ou « 1 3 1 2 », ou une suite de positions
list-too-many-rings = une liste est limitée à { $limit } anneaux
list-too-many-rings-fix = si ce nombre n’est pas un anneau, retirez-le ou séparez-le des coups
list-ambiguous = ce 12 peut désigner les anneaux 1 et 2 ou l’anneau douze, et les règles permettent les deux
list-ambiguous-fix = tranchez avec --twelve pair ou --twelve ring, ou notez la paire 1+2
list-width-differs = les positions de la liste ont { $width } { $width ->
        [one] anneau
       *[other] anneaux
    }, mais le parcours en a { $rings }
list-not-text = ce n’est pas un fichier texte
list-not-text-fix = recopiez en texte brut les coups du document ou de l’image ; si c’est bien du texte, précisez son encodage, par exemple --encoding utf-16le
list-too-many-lists = ce texte contient plus de { $limit } listes, ou trop de passages qui y ressemblent
list-too-many-lists-fix = vérifiez-le par morceaux
list-bad-verbs = il faut deux mots différents, l’un pour monter, l’autre pour baisser
list-bad-verbs-fix = donnez d’abord le mot pour monter, par exemple --verbs remettre,enlever
list-bad-symbols = les signes pour monté et baissé doivent être deux caractères différents
list-bad-symbols-fix = donnez d’abord le signe pour monté, par exemple --symbols x,o
list-bad-lines = « { $text } » ne désigne pas des lignes
list-bad-lines-fix = comptez-les à partir de 1, le plus petit numéro d’abord, comme dans 3-20,22-40
list-no-such-line = le texte s’arrête à la ligne { $limit }
list-no-such-line-fix = ne donnez que des lignes qui existent
list-lines = { $count ->
        [one] la ligne { $lines }
       *[other] les lignes { $lines }
    }
list-unsure-moves = il n’est pas sûr que l’on ait une liste de coups sur { $place }
list-unsure-moves-fix = si c’en est une, ajoutez --lines { $all } pour la faire vérifier
list-unsure-verbs = on ne sait pas quels mots signifient « monter » et « baisser » sur { $place }
list-unsure-verbs-fix = donnez-les avec --verbs ON,OFF, ou faites vérifier la liste telle qu’elle a été lue avec --lines { $all }
list-unsure-symbols = on ne sait pas quels signes veulent dire « monté » et « baissé » sur { $place }
list-unsure-symbols-fix = donnez-les avec --symbols ON,OFF, ou faites vérifier la liste telle qu’elle a été lue avec --lines { $all }
list-unsure-words = { $count ->
        [one] il n’est pas sûr que la ligne { $lines } soit un coup
       *[other] il n’est pas sûr que les lignes { $lines } soient des coups
    }
list-unsure-words-fix = si oui, ajoutez --lines { $all } ; sinon, --lines { $rest }
list-unsure-part = sur { list-lines }, on ne sait pas quels mots sont des coups
list-unsure-part-fix = n’y laissez que les coups, ou faites vérifier la liste telle qu’elle a été lue avec --lines { $all }
list-unsure-unreadable = aucun coup précis ne se lit sur { list-lines }
list-unsure-unreadable-fix = écrivez-y le coup comme les autres, ou écartez ce passage avec --lines { $rest }
list-unsure-wording = sur { list-lines }, un passage ne se lit pas comme un coup
list-unsure-wording-fix = écrivez-le comme les autres coups, ou supprimez-le
list-unsure-ends = les coups sur { $place } ne sont peut-être qu’une partie de la liste
list-unsure-ends-fix = si elle est complète, ajoutez --lines { $all } ; sinon, donnez ainsi toutes ses lignes
list-unsure-start = les coups sur { $place } s’enchaînent, mais pas à partir de « tout monté » ni de « tout baissé »
list-unsure-start-fix = donnez leur départ avec --from STATE, ou faites-les vérifier depuis le départ habituel avec --lines { $all }
list-unsure-top-ring = on dirait une liste pour { $rings } anneaux à laquelle il manque ici un coup, celui de l’anneau { $rings }
list-unsure-top-ring-fix = si c’est le cas, ajoutez -n { $rings } ; avec -n { $fewer }, c’est une liste qui fait des détours
list-unsure-gap = des lignes sont omises avant la ligne { $lines }, et rien n’indique combien de coups elles contiennent
list-unsure-gap-fix = donnez la liste entière, ou vérifiez séparément ce qui précède et ce qui suit la lacune

attempt = meilleure lecture : { $reading }
attempt-move = « { $found } » a été lu ainsi : { $move }
attempt-ring = l’anneau { $ring }
attempt-pair = les anneaux 1 et 2
attempt-behind-lead = l’anneau qui suit le meneur
attempt-jump = plusieurs coups

## Several files

class-question = Non évaluée : un point est à préciser.
class-unread = Non évaluée.
class-disagrees = Les fichiers ont été évalués pour des parcours différents : { $tasks }.
class-task = { $count ->
        [one] { $task } ({ $names })
       *[other] { $task } ({ $count } fichiers : { $names })
    }
