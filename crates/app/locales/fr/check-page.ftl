## Donner une liste

checker-title = Vérifier une liste de coups
checker-hint = La solution d’un livre ou d’un site vous bloque ? Elle est peut-être fausse. Collez-la telle quelle ou déposez un fichier ici.
checker-list = La liste
checker-placeholder = baisser 1, baisser 3, monter 1, baisser 2…
checker-go = Vérifier
checker-try = Voir un exemple
checker-example =
    baisser 1, baisser 3, monter 1, baisser 2, baisser 1,
    baisser 5, monter 1, monter 2, monter 3, monter 1,
    baisser 2, baisser 1, baisser 4, monter 1, monter 2,
    baisser 1, monter 3, monter 1, baisser 2, baisser 1
checker-long = Une longue liste est prête à être vérifiée. Elle est trop longue pour être modifiée ici.
checker-clear = Effacer
checker-options = Préciser la notation
checker-start = Départ
checker-goal = But
checker-from-list = D’après la liste
checker-state-hint = Écrivez 1 pour monté et 0 pour baissé, en partant de l’anneau 1, comme dans 110100111 ; ou bien all-on ou all-off.
checker-verb-on = Mot pour « monter »
checker-verb-off = Mot pour « baisser »
checker-symbol-on = Signe pour « monté »
checker-symbol-off = Signe pour « baissé »
checker-basis = Coups notés par
checker-basis-any = Auto
checker-basis-rings = Anneaux
checker-basis-actions = P, Q, R
checker-basis-states = Positions
checker-twelve = Dans cette liste, 12 désigne
checker-twelve-either = Auto
checker-twelve-pair = Le 1 et le 2
checker-twelve-ring = Le douze

## Listes impossibles à juger

checker-refused = Vérification impossible : { $reason }.
checker-too-long = la liste dépasse { $limit } Mo
checker-too-long-fix = vérifiez-en une partie, ou utilisez la commande « rings check »
checker-unreadable = le fichier n’a pas pu être lu ; choisissez-le de nouveau ou collez son texte
checker-ambiguous-fix = indiquez ci-dessous ce que désigne 12, ou notez la paire 1+2
checker-not-text-fix = recopiez les coups du document ou de l’image, et collez-les ici
checker-bad-verbs-fix = indiquez ci-dessous les deux mots, ou aucun
checker-bad-symbols-fix = indiquez ci-dessous les deux signes, ou aucun
checker-unsure-moves-fix = marquez ses coups ci-dessous
checker-unsure-words-fix = { checker-unsure-moves-fix }
checker-unsure-unreadable-fix = { checker-unsure-moves-fix }
checker-unsure-ends-fix = { checker-unsure-moves-fix }
checker-unsure-part-fix = n’y laissez que les coups, ou faites-la vérifier telle qu’elle est marquée
checker-unsure-start-fix = indiquez leur départ ci-dessous
checker-unsure-top-ring-fix = si c’est le cas, indiquez ci-dessous son départ, avec les { $rings } anneaux
checker-lines = Ses lignes
checker-tap-lines = Touchez une ligne pour dire si c’est un coup.
checker-is-move = coup
checker-no-move = pas un coup
checker-go-marked = Vérifier ainsi
checker-files = { $count ->
        [one] 1 fichier
       *[other] { $count } fichiers
    }
checker-all-files = Tous les fichiers
checker-give-task = Revenez indiquer un départ pour en fixer un seul.
checker-not-opened = Il est illisible, ou dépasse { $limit } Mo.
checker-file = Choisir des fichiers
checker-leave-files = Retour
checker-unsure-verbs-fix = indiquez ci-dessous les mots employés pour « monter » et « baisser »
checker-unsure-symbols-fix = indiquez ci-dessous les signes employés pour « monté » et « baissé »
checker-bad-start = pour le départ, { $cause }
checker-bad-goal = pour le but, { $cause }

## Le résultat

checker-place = Ligne { $line }, { $which }
checker-problem = Erreur { $number } sur { $total }
checker-previous = Erreur précédente
checker-next = Erreur suivante
checker-before = La position juste avant
checker-end = Là où la liste s’arrête
checker-guide = Me guider à partir d’ici
checker-your-list = Votre liste
checker-left-out = passage omis
checker-notes = Autres remarques
checker-repaired = La liste corrigée
checker-copy = Copier la liste corrigée
checker-too-many-rings = Ici, les images et les listes corrigées vont jusqu’à { $limit } anneaux. Au-delà, utilisez la commande « rings check --fix ».
checker-edit = Modifier la liste
checker-found = Ce texte contient { $count } listes
checker-all-lists = Toutes les listes
checker-unjudged = Non évaluée
