## Le chronomètre

watch-title = Chronométrez votre vrai casse-tête
watch-start = Appuyez ici ou sur Espace pour lancer
watch-stop = Appuyez ici ou sur Espace pour arrêter
watch-discard = Annuler cet essai
watch-discarded = Cet essai a été annulé.
watch-running = Le chrono tourne.
watch-stopped = Votre temps : { $time }.
watch-best = Nouveau record : { $time } !
watch-no-time = L’horloge de cet appareil a été reculée pendant l’essai : il n’y a pas de temps à garder.
watch-give-up = Abandonner
watch-not-finished = Cet essai compte comme un abandon.
watch-too-quick = { $time }, c’est trop rapide pour { count-moves } : cet essai compte comme un abandon.
watch-unsaved = Le navigateur n’a pas enregistré vos derniers temps. Exportez-les pour les conserver.
watch-task = Épreuve
watch-task-off = Démonter
watch-task-on = Remonter
watch-task-there-and-back = Les deux
discipline-off = { count-rings } à démonter
discipline-on = { count-rings } à remonter
discipline-there-and-back = { count-rings } en aller-retour
watch-link-running = Le chrono tourne encore pour « { $list } ». Arrêtez ou annulez cet essai avant de changer d’épreuve.

## Manches et temps intermédiaires

watch-round = Trois essais : le meilleur compte
watch-round-attempt = Essai { $attempt }
watch-round-next = À suivre : essai { $attempt } sur { $count }.
watch-round-over = Résultat de la manche : { $time }.
watch-splits = Passages
watch-splits-none = Aucun
watch-splits-tap = Au doigt
watch-splits-voice = À la voix
watch-splits-tap-about = Dès qu’un anneau est placé pour de bon, appuyez sur la zone du bas ou sur Entrée. Vous pouvez arrêter sans avoir pris tous les temps.
watch-splits-voice-about = Dès qu’un anneau est placé pour de bon, dites votre mot pour avancer. Vous pouvez arrêter sans avoir pris tous les temps.
watch-split = Top
watch-split-word = Top : dites votre mot
watch-refused = L’accès au micro a été refusé : les temps de passage se prennent au doigt.
watch-no-microphone = Aucun micro n’est utilisable ici : les temps de passage se prennent au doigt.
splits-title = Où est passé le temps
splits-to = Jusqu’à
splits-speed = Coups par seconde
splits-rest = La fin
splits-slowest = le plus lent

## Les temps

times-best = Record
times-of-five = Moyenne de 5
times-of-twelve = Moyenne de 12
times-about = Une moyenne porte sur vos derniers temps, sans le meilleur ni le moins bon. Un abandon (DNF) compte comme le moins bon.
times-list = Vos temps : { $list }
times-none = Pas encore de temps ici.
times-more = Temps précédents
times-delete = Supprimer { $time }
times-deleted = Temps supprimé : { $time }.
times-undo = Annuler
times-dnf = DNF
times-mark = Compter { $time } comme abandon
times-round-attempt = Essai { $attempt } d’une manche
times-round-best = Essai { $attempt }, le meilleur de sa manche
times-aim-mark = { $minutes ->
        [5] Visez { $time }, le temps d’un bon joueur selon la tradition.
       *[other] Visez { $time }, un temps que la tradition dit difficile à battre.
    }
times-aim-pace = Visez { $time } : c’est le rythme de neuf anneaux en { $minutes } minutes.
times-aim-met = Vous avez battu les deux repères traditionnels : le rythme de neuf anneaux en cinq minutes, et en quatre.
chart-caption = Vos { $count } derniers temps, de { $first } à { $last }.
chart-best = Record
chart-mark = Objectif
times-export = Exporter
times-export-csv = Exporter en CSV
times-added-to = { $count } dans la liste « { $list } »
times-import = Importer
times-imported = Temps ajoutés : { $added }. Déjà présents : { $known }.
times-refused = Rien n’a été importé depuis « { $file } », et vos temps sont inchangés : { $reason }.
