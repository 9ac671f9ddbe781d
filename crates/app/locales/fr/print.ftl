## Fiches à imprimer

print-sheets = À imprimer
print-now = Imprimer
print-build = Fabriquer
print-card = Fiche solution
print-worksheet = Exercices
print-table = Positions
print-key = Un anneau plein est monté sur la navette ; un anneau vide est baissé. L’anneau 1 est le plus loin de la poignée.

## La fiche solution

card-change = Changer de parcours
card-single = { count-moves }, un anneau à la fois.
card-paired = { count-moves }, les anneaux 1 et 2 bougeant ensemble.
card-part = Voici les coups { $first } à { $last }.
card-how = Lisez chaque ligne de gauche à droite en cochant les coups joués. En fin de ligne, comparez votre casse-tête à l’image : vous pouvez alors faire une pause.
card-scan = Sur téléphone
card-before = Départ
card-after = Arrivée
card-steps = Coups
card-moves = Anneau à jouer
card-check = Résultat
card-milestone = Jalon
card-move = { $rings } { $to ->
        [on] mis
       *[off] ôté
    }
card-and = +
card-for-good = { $rings } { $to ->
        [on] mis
       *[off] ôté
    } pour de bon
card-done = Fini !
card-too-long = Ce parcours demande { count-moves }, et une fiche en contient { $limit } au plus. Choisissez lesquels imprimer.
card-first = Du coup nº
card-last = Au coup nº
card-bad-first = Le premier coup doit être un nombre de { $low } à { $high }.
card-bad-last = Le dernier coup doit être un nombre de { $low } à { $high }.
card-no-moves = Le départ et le but sont identiques. Changez l’un des deux.

## La feuille d’exercices

sheet-set = Exercices
sheet-seeded = Tirés au sort
sheet-classic = Classiques
sheet-own = Mes positions
sheet-seed = Nº de série
sheet-new-seed = Autre série
sheet-count = Combien
sheet-discovery = Découverte
sheet-topic = Thème
sheet-topic-all = Tous
sheet-topic-moves = Compter les coups
sheet-topic-direction = Trouver le sens
sheet-topic-gray = Code de Gray
sheet-topic-recurrences = Récurrences
sheet-level = Difficulté
sheet-level-rising = Croissante
sheet-level-1 = Facile ★
sheet-level-2 = Moyenne ★★
sheet-level-3 = Difficile ★★★
sheet-rule-first = Règle 1. L’anneau 1, côté pointe, peut toujours monter ou descendre.
sheet-rule-behind = Règle 2. De même pour celui qui suit le premier anneau monté. Aucun autre ne bouge.
sheet-tasks = Un parcours par ligne
sheet-tasks-hint = Écrivez un départ, ou un départ et un but séparés par « vers » : 110100110, all-on vers on:3,4 ou rank:141. Sans but, il s’agit de tout baisser.
sheet-ask = Demander
sheet-ask-moves = Minimum de coups
sheet-ask-paired = Simples et doubles
sheet-ask-first = Premier coup
sheet-title = Titre
sheet-own-conventions = Les positions s’écrivent en partant de l’anneau 1, avec 1 pour monté et 0 pour baissé. Sauf mention contraire, un coup déplace un seul anneau.
sheet-key = Corrigé
sheet-key-none = Aucun
sheet-key-short = Réponses
sheet-key-working = Détaillé
sheet-key-alone = Imprimer le corrigé seul
sheet-page = { $title } · { $page } sur { $pages }
sheet-key-title = Corrigé : { $title }
sheet-name = Nom
sheet-date = Date
sheet-answer = Réponse
sheet-copy = Copier les énoncés
sheet-copy-key = Copier le corrigé
sheet-empty = Saisissez des parcours ci-dessus : la feuille apparaîtra ici.
sheet-line = Ligne { $line }, « { $text } » : { $why }.
sheet-too-many = une feuille contient { $limit } exercices au plus ; mettez le reste sur une autre
sheet-two-states = il peut s’agir d’une position ou de deux ; mettez « vers » entre les deux, ou retirez l’espace s’il n’y en a qu’une
sheet-no-moves = le départ est déjà le but ; ajoutez « vers » et un autre but
sheet-bad-count = Le nombre d’exercices doit aller de 1 à { $limit }.
sheet-bad-seed = Le numéro de série doit être un entier inférieur à 2^64, comme 2024.

## La table des positions

states-title = Toutes les positions à { count-rings }, dans l’ordre
states-how = Chaque position est à un coup de la suivante, et son rang est le nombre de coups depuis « tout baissé ». Elle s’écrit en partant de l’anneau 1 ; lue à l’envers, c’est le code de Gray du rang.
states-limit = Ici, { $limit } anneaux au plus. Au-delà, utilisez la commande « rings table ».
states-bad = La table s’imprime pour 1 à { $limit } anneaux.
states-picture = schéma
states-ranks = Rangs { $first } à { $last }

## Les gestes en images

print-moves = Gestes
moves-title = { $to ->
        [on] Monter un anneau
       *[off] Baisser un anneau
    }
moves-which = Montrer comment
moves-off = Baisser
moves-on = Monter
moves-first = L’anneau 1
moves-pair = Les anneaux 1 et 2 ensemble
moves-behind = Tout autre anneau : ici le 3, derrière le 2, qui mène
moves-note = Le meneur est le premier anneau monté en partant de la pointe. Seuls l’anneau 1 et celui qui suit le meneur peuvent bouger. Pour le geste inverse, suivez les images de la dernière à la première, à rebours des flèches.

## La fiche de découverte et son déroulé

discovery-title = Combien de coups pour neuf anneaux ?
discovery-table = Ôtez tous les anneaux en jouant le moins possible, et notez le numéro de chaque anneau joué. Sans casse-tête, prenez des pièces : face veut dire monté.
discovery-moves = Anneaux joués, dans l’ordre
discovery-count = Coups
discovery-first = Regardez le premier coup de chaque ligne. Quand commence-t-on par le 1, et quand par le 2 ?
discovery-first-answer = Par le 1 si le nombre d’anneaux est impair, par le 2 s’il est pair.
discovery-blocks = Avec cinq anneaux, on passe par ces positions. Combien de coups pour chaque flèche ? Où retrouvez-vous ces nombres dans le tableau ?
discovery-blocks-answer = { $sum } = { $total } : ôter trois anneaux, ôter le 5, remettre les trois, en ôter quatre.
discovery-rule = On note f(n) le nombre de coups pour n anneaux. Exprimez f(n) à l’aide de f(n−1) et f(n−2), puis vérifiez pour trois et quatre anneaux.
discovery-rule-answer = f(n) = f(n−1) + 2f(n−2) + 1. Certains verront « doubler, et ajouter 1 si n est impair », ce qui est vrai aussi.
discovery-predict = Appliquez votre relation à six, sept, huit et neuf anneaux.
discovery-plan = Une séance de 40 minutes
discovery-plan-rules = Montrez l’objet et notez au tableau les paris pour neuf anneaux. Donnez les deux règles : la classe dit quels anneaux peuvent bouger.
discovery-plan-table = Par deux, on remplit le tableau et la question 1 : l’un joue, l’autre note. Un groupe bloqué a souvent défait un coup, ou commencé par le mauvais anneau.
discovery-plan-blocks = Validez le tableau, puis faites la question 2. Demandez ce qu’il faut pour ôter le dernier anneau, et pourquoi remettre prend autant de coups qu’ôter. Projetez jusqu’à cinq anneaux.
discovery-plan-rule = Les groupes font les questions 3 et 4. Faites dire la relation en mots, puis en symboles.
discovery-plan-predict = Dévoilez les nombres un à un, et comparez le dernier aux paris du tableau.
discovery-plan-close = Finissez par une ou deux histoires : légende ou fait attesté ? À la maison : combien de temps pour vingt anneaux, à un coup par seconde ?
