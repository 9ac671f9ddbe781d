## Jouer

game-moves = Coups
game-shortest = Minimum
game-time = Temps
game-goal = But
game-number = { $count }
game-undo = Annuler
game-redo = Rétablir
game-hint = Indice
game-restart = Au début
game-solve = Solution
game-warn = M’avertir si je pars à contresens
game-wrong-way = Ce coup éloigne du but.
game-rule = L’anneau 1 est toujours libre. Celui qui suit le premier anneau monté aussi.
game-restarted = Retour au début. « Annuler » vous ramène où vous étiez.
game-left = Encore { count-moves }.
game-tens = Puis un chiffre : 1 pour l’anneau 11, 0 pour le 20.
game-speed-shown = { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } par seconde

## Pourquoi une commande est refusée

game-not-paired = Dans cette partie, les anneaux bougent un par un.
game-over = Le but est atteint. Revenez au début pour rejouer.
game-no-undo = Il n’y a rien à annuler.
game-no-redo = Il n’y a rien à rétablir.
game-not-started = Vous êtes déjà au début.

## À la fin

game-solved = Résolu !
game-already-there = Le but est atteint dès le départ.
game-perfect = { count-moves } : impossible de faire mieux.
game-longer = { count-moves } : { $extra } de plus que le minimum, { $shortest }.
game-missed-pairs = Vous n’avez jamais reculé, mais le 1 et le 2 pouvaient passer ensemble plus souvent.
game-hints = Vous avez utilisé { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }.
game-solver-moves = La solution automatique a joué { count-moves }.
game-turns = Vous avez fait demi-tour { $count } fois.
game-longest-turns = Voici les { $count } plus longs détours.
game-turn = Coup { $step }, { $move } : { count-moves } à contresens

## Sur la page

game-begin = Touchez un anneau
game-last = Coup { $step }
game-pair = Le 1 et le 2
game-new = Autre partie
game-again = Rejouer
game-replay = Revoir
game-start = Départ
game-random = Au hasard
game-setup-hint = Touchez les anneaux des deux images pour choisir les positions.
game-go = Lancer la partie
game-setup-summary = C’est faisable en { count-moves }.
game-setup-same = Le départ et le but sont identiques.
game-watching = Solution · votre partie reste à { count-moves }
game-only-watching = Vous regardez la solution. Revenez à votre partie pour jouer.
game-stop-watching = Ma partie
game-take-over = Jouer d’ici
game-no-take-over = Vous pouvez reprendre la main entre votre dernier coup et le but.
game-recent = { count-moves } au compteur
game-recent-solved = Résolu en { count-moves } · { $time }
game-position = Coup
game-position-shown = { $step } sur { $total }
game-speed = Vitesse
game-run = Lecture
game-pause = Pause

## Touches : un mot, puis son effet

game-keys-rings = { $count ->
        [1] 1 jouer l’anneau
       *[other] 1–{ $count } jouer un anneau
    }
game-keys-ten = 0 anneau 10
game-keys-tens = +1…+0 anneaux 11–20
game-keys-pair = B anneaux 1 et 2
game-keys-common = H indice · U annuler · Y rétablir · R recommencer · A solution
