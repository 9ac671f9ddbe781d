## Autour de chaque écran

app-name = Baguenaudier
app-sections = Rubriques
nav-guide = Guide
nav-play = Jouer
nav-train = Pratique
nav-check = Vérifier
nav-learn = Leçons
nav-print = Fiches
settings = Réglages
settings-language = Langue
close = Fermer
dismiss = Masquer
loading = Chargement…
load-failed = Cette rubrique n’a pas pu être chargée. Vérifiez votre connexion et réessayez.
screen-failed = Un problème est survenu sur cet écran. Vos données enregistrées sont intactes.
try-again = Réessayer
copy = Copier
copied = Copié.
copy-failed = Non copié
download = Télécharger
elsewhere = Ouvrir dans le navigateur

link-bad = Ce lien est inutilisable : { $reason }.
link-part-bad = Une partie de ce lien a été ignorée : { $reason }.
link-bad-choice = { $name } doit prendre l’une des valeurs { $options }
link-bad-paired = paired doit valoir 1 ou 0
link-bad-step = il désigne une étape que ce parcours n’a pas
link-bad-route = cette page n’existe pas
link-bad-lang = il demande une langue que l’application ne propose pas
storage-blocked = Ce navigateur empêche la page d’enregistrer : vos temps et vos réglages ne seront pas conservés. Pour reprendre le guide plus tard, ajoutez la page aux favoris.
storage-full = Le stockage de ce navigateur est plein : la dernière modification n’a pas été enregistrée. Faites une sauvegarde dans les réglages. Pour faire de la place, videz Récents dans { nav-guide }, { nav-play } ou { nav-check }.
storage-too-long = Ce texte est trop long pour être enregistré : il sera perdu si la page est rechargée.
save-damaged = Une donnée enregistrée ici est endommagée et n’a pas pu être ouverte. Elle a été mise de côté telle quelle.
save-newer = Une donnée a été enregistrée ici par une version plus récente de l’application. Elle a été mise de côté telle quelle.
update-ready = Une nouvelle version est prête. Vos données sont conservées.
update-use = Mettre à jour
update-other-tabs = Fermez d’abord les autres onglets de l’application, pour ne pas les interrompre.

## Activité récente

recent = Récents
recent-places = En cours
recent-results = Terminés
recent-remove = Supprimer : { $task }
recent-removed = Supprimé
recent-undo = Annuler
recent-more = Afficher la suite
recent-finished = Terminé
recent-not-started = Position saisie, aucun coup joué
recent-typed = Déjà saisi ici
task-paired = { $task }, avec coups doubles
offer-earlier = Point de reprise conservé : { $reached }.
offer-left = Dernier parcours conservé : { $reached }.
offer-earlier-go = Y retourner
offer-left-go = { offer-earlier-go }
offer-typed = Saisie précédente conservée.
offer-typed-go = La récupérer

## Le casse-tête

puzzle-tip = pointe
puzzle-handle = poignée
puzzle-on = mis
puzzle-off = ôté
puzzle-ring = Anneau { $ring }, { $to ->
        [on] monté
       *[off] baissé
    }
puzzle-described = { count-rings }. Sur la navette : { $on }.
puzzle-none = aucun
puzzle-solid = 3D
puzzle-no-solid = Pas de 3D ici : voici le dessin.
mirror = Miroir
rings = Anneaux
rings-fewer = Un anneau de moins
rings-more = Un anneau de plus
paired = Jouer le 1 et le 2 ensemble
preset-all-on = Montés
preset-all-off = Baissés
preset-hardest = Le pire
both-counts = Coups : { $single } un par un, { $paired } avec 1 et 2 ensemble

## Le guide

match-title = Touchez pour copier le vôtre
match-hint = Tenez la navette (l’« épée ») à plat, et regardez les tiges.
match-on = Sa tige traverse la fente.
match-off = Sa tige reste sous la navette.
match-apart = En deux morceaux ? Alignez-les ainsi.
match-apart-ring = Aucune autre tige ne traverse le 1.
match-apart-bar = Navette au-dessus, pointe côté 1.
match-check = Vérifiez : { $count ->
        [0] aucune tige dans la fente.
        [one] 1 seule tige dans la fente.
       *[other] { $count } tiges dans la fente.
    }
match-checked = Vous en comptez { $count } : tout concorde.
match-read = Aidez-moi
match-options = Options
read-stuck = Cette tige peut expliquer le blocage.
read-unexplained = Ce n’était pas cela. Revoyons-les toutes.
read-miscounted = Vous en comptez { $count }, vos réponses en font { $said }. Revoyons.
match-goal = Je veux
goal-off = Démonter
goal-on = Remonter
goal-other = Autre but
match-goal-title = Touchez pour définir votre but
match-start = Voir le premier coup
match-carry-on = Repartir d’ici
match-cancel = Annuler
match-summary = { count-moves }, environ { $time }
match-there = Ce but est déjà atteint.
no-match = Aucune image ne convient

guide-step = Coup { $step } sur { $total }
guide-steps = Coups { $first }–{ $last } sur { $total }
guide-no-moves = Rien à jouer
guide-left = reste { $time }
guide-next = Suivant
guide-back = Retour
guide-how = Le geste
guide-show-me = Voir le geste
guide-new-kind = Nouveau geste : regardez-le d’abord.
guide-safe = Pause possible
guide-more = Plus
share = Partager
embed-play = Lecture
embed-guide = Ouvrir le guide
guide-solid = Voir en 3D
guide-done = Fini !
guide-done-text = En { count-moves } : impossible de faire mieux.
guide-done-strayed = Vous y êtes, malgré le détour.
guide-reverse = Faire le retour
guide-then-on = Tout remonter
guide-then-off = Tout démonter
guide-new = Nouveau
guide-lost = J’ai perdu le fil
guide-stuck = L’anneau bloque
found-same = Vous en êtes au même point que le guide.
found-on-course = Vous êtes sur la bonne voie. Repartez d’ici.
found-wrong-way = Vous avez joué { count-moves } à contresens. Repartez d’ici.
found-behind = Vous avez { count-moves } de retard. Repartez d’ici.
found-ahead = Vous avez { count-moves } d’avance. Repartez d’ici.
found-elsewhere = Vous êtes à { count-moves } de la position prévue. Voici le nouveau chemin.
found-new-task = Le parcours a changé : le compte repart de zéro.
found-counts-again = Le compte repart de zéro.

stride = Combien à la fois ?
stride-move = Par coup
stride-move-about = Un coup, avec le geste à faire.
stride-move-offer = Aller coup par coup
stride-phrase = Par série
stride-phrase-about = Jusqu’à huit coups de suite, puis une image à comparer.
stride-phrase-offer = Aller par séries
stride-milestone = Par jalon
stride-milestone-about = La comptine seule, jusqu’au prochain anneau placé pour de bon.
stride-milestone-offer = Suivre la comptine
stride-keeping-up = Vous suivez bien. Plus de coups à la fois ?

phrase-new-kind = Un point = nouveau geste. Touchez un coup pour le voir.
phrase-picture = Vous devez obtenir ceci.
phrase-differs = Pas pareil
likely-title = Lequel est le vôtre ?
likely-hint = Les anneaux rouges diffèrent de l’image précédente.
likely-behind = { count-moves } de retard
likely-ahead = { count-moves } d’avance
likely-turned-back = { count-moves } à contresens
likely-none = Aucun

milestone = Le { $ring } { $to ->
        [on] monte
       *[off] descend
    } pour de bon { $count ->
        [one] à ce coup
       *[other] dans { $count } coups
    }.
milestone-title = { $move } pour de bon
milestone-picture = { $count ->
        [one] Ce seul coup suffit.
       *[other] { $count } coups. L’image montre le dernier.
    }
milestone-entry = Partez du mot surligné ({ $move }) et répétez.

hands-free = Mains libres
hands-free-advance = Pour avancer
hands-free-timer = Minuteur
hands-free-voice = Voix
hands-free-voice-about = Apprenez-lui deux mots : un pour avancer, un pour attendre. Cet appareil n’en garde que l’empreinte. Rien n’est enregistré ni envoyé.
hands-free-voice-taught = Un de vos mots fait avancer, l’autre fait attendre et répéter. Rien n’est enregistré ni envoyé.
hands-free-start = Lancer
hands-free-pause = Pause
hands-free-paused = En pause
hands-free-choices = Réglages mains libres
hands-free-close = Fermer ce mode
hands-free-pace = Secondes par coup
hands-free-speak = Lire les coups
hands-free-timing = En cadence
hands-free-asking = En attente du micro…
hands-free-listening = J’attends votre mot
hands-free-speaking = Lecture…
hands-free-heard = Entendu
hands-free-waiting = J’attends. Rien ne presse.
hands-free-refused = Accès au micro refusé : place au minuteur.
hands-free-no-microphone = Aucun micro utilisable : place au minuteur.
hands-free-no-voice = Ce navigateur ne lit pas à voix haute.
hands-free-no-lock = Avec ce navigateur, l’écran risque de se mettre en veille.
teach-next = Dites votre mot pour avancer, « suivant » par exemple. Trois fois, avec des pauses.
teach-wait = Puis votre mot pour attendre, « stop » par exemple. Trois fois, avec des pauses.
teach-count = Entendu { $said } fois sur { $takes }
teach-uneven = Ce n’était pas trois fois le même mot. Recommencez au calme.
teach-too-alike = Ces deux mots se ressemblent trop. Choisissez-en d’autres.
teach-again = Réapprendre
teach-struggles = Mal compris ?
beat-ring = { $to ->
        [on] monte
       *[off] baisse
    } { $ring }
beat-pair = { $to ->
        [on] monte
       *[off] baisse
    } la paire
beat-milestone = D’abord, { $first }. Puis la comptine, jusqu’à { $last }.

list = Tous les coups
list-jump = Aller au coup
list-go = OK
list-earlier = Coups précédents
list-later = Coups suivants
list-for-good = pour de bon
list-groups = À chaque blanc de la liste, une pause est possible.
list-print = Imprimer la fiche solution
list-format = Format
format-text = Texte, avec schémas
format-compact = Compact : -1 -3 +1
format-zh-steps = Étapes en chinois : 第001步 第1环下
format-zh-compact = Chinois compact : 下1下3
format-numbers = Numéros d’anneaux
format-actions = P, Q et R
format-states = Positions
format-csv = CSV
format-jsonl = JSON Lines
