## La commande.

about-recurrence = Résoudre une récurrence : ses termes, et son terme général avec le calcul
after-recurrence =
    Exemples :
      rings math recurrence "f(k)=f(k-1)+2f(k-2)+1" "f(1)=1" "f(2)=2"
      rings math recurrence "a_n=a_{"{"}n-2{"}"}+2^{"{"}n-1{"}"}, a_1=1, a_2=2" --terms 20
      rings math recurrence "a(n)=2a(n-1)-1 si n est pair" "a(n)=2a(n-1)+2 si n est impair" "a(1)=1"
      rings math recurrence "F(n)=F(n-1)+F(n-2), F(1)=F(2)=1" --at 10**18 --mod 1000
      rings math recurrence "a1=2, an+1=3an+4" --method characteristic
help-recurrence-equations = L’énoncé entre guillemets droits doubles : une relation et ses premiers termes, dans n’importe quel ordre
help-recurrence-terms = Le nombre de termes à lister (par défaut : 10)
help-recurrence-at = N’afficher que le terme de cet indice
help-recurrence-modulus = Avec --at : afficher le reste de la division par M
help-recurrence-method = class (par défaut) : suite géométrique auxiliaire ou somme télescopique, quand elles s’appliquent ; ou characteristic
recurrence-other-method = Pour l’équation caractéristique, ajoutez --method characteristic.
recurrence-first-of-two = des deux suites, voici celle qui commence à { $first }
recurrence-note = Remarque : { $note }.

## Le calcul.

recurrence-given = La relation de récurrence
recurrence-read-as = « { $found } » a été lu comme { $read }
recurrence-quoted = « { $found } »
recurrence-passed-over = il n’a pas été tenu compte de { $words }
recurrence-fed = La suite qui en dépend
recurrence-fed-by = On y reporte { $formula }, dont le calcul figure plus bas :
recurrence-geometric = Une suite géométrique auxiliaire
recurrence-geometric-try = On cherche à écrire la relation sous la forme :
recurrence-geometric-compare = On développe, puis on identifie les coefficients à ceux de la relation :
recurrence-geometric-so = On obtient :
recurrence-geometric-plain = La relation s’écrit aussi :
recurrence-geometric-is = La suite de terme général { $sequence } est géométrique, de premier terme { $first } et de raison { $ratio }. Donc :
recurrence-hence = C’est une relation d’ordre 1 :
recurrence-odd-terms = Les termes d’indice impair
recurrence-even-terms = Les termes d’indice pair
recurrence-two-back = On exprime chacun à l’aide du terme situé deux rangs avant :
recurrence-add-up = Somme télescopique
recurrence-differences = D’après la relation :
recurrence-divide = On divise la relation par { $divisor }, puis on l’écrit à chaque rang :
recurrence-add-up-how = On additionne membre à membre. À gauche, seuls restent les termes extrêmes :
recurrence-for-odd = { $rule }  pour { $n } impair
recurrence-for-even = { $rule }  pour { $n } pair
recurrence-terms = Termes, à partir de { $first }
recurrence-one-rule = Une seule relation pour les deux parités
recurrence-merge = { $sign } vaut 1 pour { $n } pair et −1 pour { $n } impair, donc une seule relation suffit :
recurrence-two-steps = On reporte chaque relation dans l’autre, pour relier les termes de deux en deux :
recurrence-characteristic = Équation caractéristique
recurrence-characteristic-how = On ne garde que les termes de la suite, et on essaie une suite géométrique :
recurrence-roots = On cherche les racines :
recurrence-repeated =
    { $times ->
        [2] { $root } (racine double)
       *[other] { $root } (de multiplicité { $times })
    }
recurrence-particular = Solution particulière
recurrence-trial = On cherche une solution de la même forme que le second membre :
recurrence-resonant = Le second membre a pour base une racine de l’équation ({ $bases }). On multiplie cette partie de la solution cherchée par { $n }, autant de fois que la racine apparaît :
recurrence-compare = On la reporte dans la relation et on identifie les coefficients :
recurrence-particular-is = D’où la solution particulière :
recurrence-general = Solution générale
recurrence-fit = Conditions initiales
recurrence-fit-equation = { $term } :  { $equation }
recurrence-fit-solved = On en tire :
recurrence-closed = Terme général
recurrence-asked = Ce qui est demandé
recurrence-asked-long = { $term } est trop long pour être écrit ici.
recurrence-period = Une période de { $count }
recurrence-period-how = On écrit les termes jusqu’au retour des premiers. La relation les répète ensuite tous.
recurrence-checked = La formule concorde avec la relation sur les { $count } termes vérifiés.
recurrence-from = { $form }  pour { $n } ≥ { $from }
recurrence-no-form = Pas de formule explicite
recurrence-does-not-split = { $factor } n’a pas de racine rationnelle et n’est pas du second degré. Le terme général n’est donné que si le polynôme caractéristique se décompose en facteurs à racine rationnelle et au plus un facteur du second degré. Les termes ci-dessus restent exacts.
recurrence-working-too-large = Les nombres du calcul auraient des milliers de chiffres. Les termes ci-dessus restent exacts.
recurrence-failed-check = La formule trouvée contredit un terme : elle n’est donc pas affichée. C’est un défaut du programme.

## Erreurs.

recurrence-unexpected = « { $found } » n’a pas de sens ici
recurrence-unexpected-fix = écrivez une relation comme f(n)=2f(n-1)+1, en séparant les équations par une virgule ou un point-virgule
recurrence-incomplete = l’équation est incomplète
recurrence-incomplete-fix = ajoutez le nombre ou le terme qui manque
recurrence-unclosed = cette parenthèse n’est pas fermée
recurrence-unclosed-fix = fermez-la par un signe du même type
recurrence-too-deep = il y a trop de parenthèses ou de puissances imbriquées
recurrence-too-deep-fix = développez-en quelques-unes
recurrence-no-equals = « { $found } » n’est pas une équation
recurrence-no-equals-fix = écrivez un terme initial comme f(1)=1000, sans virgule dans le nombre, et gardez chaque équation sur une seule ligne
recurrence-no-equals-command-fix = écrivez un terme initial comme f(1)=1000, sans virgule dans le nombre, et mettez chaque équation entre guillemets droits doubles
recurrence-unknown-name = « { $found } » est une lettre là où il faut un nombre
recurrence-unknown-name-fix = écrivez sa valeur à sa place, ou * s’il s’agit d’un produit
recurrence-unknown-words = « { $found } » touche une équation et peut la modifier, mais n’est pas compris
recurrence-unknown-words-fix = s’il modifie l’équation, écrivez-le en nombres et en signes ; sinon, retirez-le
recurrence-missing-sequence = la suite « { $found } » n’a pas de relation
recurrence-missing-sequence-fix = ajoutez sa relation ou sa formule, ou corrigez la lettre
recurrence-after-last = la relation est donnée jusqu’à l’indice { $last } seulement
recurrence-after-last-fix = demandez un terme antérieur, ou retirez la borne supérieure
recurrence-ambiguous-power = « { $found } » peut se lire de deux façons
recurrence-ambiguous-power-fix = mettez l’exposant entre parenthèses, comme dans 2^(2n)
recurrence-ambiguous = « { $found } » peut se lire de plusieurs façons
recurrence-ambiguous-fix = écrivez plutôt l’une de ces formes :{ $readings }
recurrence-too-many-readings = « { $found } » a trop d’indices sans parenthèses
recurrence-too-many-readings-fix = mettez chaque indice entre parenthèses, comme dans a(n-1)
recurrence-unknown-condition = la condition « { $found } » n’est pas comprise
recurrence-unknown-condition-fix = une relation peut valoir pour n impair, pour n pair, ou sur un intervalle comme n>=3 ou 1<=n<=9
recurrence-sum = « { $found } » désigne une somme de termes, et les relations avec des sommes ne sont pas résolues
recurrence-sum-fix = écrivez l’équation aux rangs n et n-1, puis soustrayez ; avec S(n)-S(n-1) = a(n), il reste une relation sur la seule suite a
recurrence-entangled = la suite « { $found } » ne peut pas être résolue d’abord, puis reportée
recurrence-entangled-fix = donnez deux suites au plus ; celle dont l’autre dépend doit avoir sa propre relation, et une formule sans racine carrée
recurrence-not-a-formula = « { $found } » n’est pas une formule en fonction du seul indice
recurrence-not-a-formula-fix = retirez les termes précédents
recurrence-bad-index = un indice de « { $found } » est inutilisable
recurrence-bad-index-fix = dans une relation, écrivez des indices comme n, n-1 et n+2, ou tous comme 2n et 2n-1 ; dans un terme initial, un entier
recurrence-not-linear = la relation n’est pas linéaire : « { $found } »
recurrence-not-linear-fix = les termes de la suite peuvent seulement être multipliés par des nombres et additionnés ; passer aux inverses ou aux logarithmes donne parfois une relation linéaire
recurrence-variable-coefficient = un coefficient dépend de l’indice : « { $found } »
recurrence-variable-coefficient-fix = ne multipliez les termes de la suite que par des nombres ou par (-1)^n
recurrence-unsupported-term = impossible de traiter « { $found } »
recurrence-unsupported-term-fix = une relation peut ajouter des nombres, des polynômes en n, des puissances comme 3^(n-1), et leurs produits
recurrence-division-by-zero = « { $found } » conduit à une division par zéro
recurrence-division-by-zero-fix = vérifiez les dénominateurs, et le coefficient du terme de plus grand indice
recurrence-no-rule = il n’y a pas de relation de récurrence
recurrence-no-rule-fix = ajoutez-en une, comme f(n)=2f(n-1)+1
recurrence-no-earlier-term = la relation ne lie aucun terme à un terme précédent
recurrence-no-earlier-term-fix = mettez tout l’indice entre parenthèses ou accolades : a(n-1) ou a_{"{"}n-1{"}"}, car a_n-1 signifie a(n) moins 1
recurrence-second-rule = une relation précédente définit déjà ces termes
recurrence-second-rule-fix = donnez une seule relation, ou deux qui se terminent par « si n est impair » et « si n est pair »
recurrence-missing-odd = il n’y a pas de relation pour les indices impairs
recurrence-missing-odd-fix = ajoutez-en une qui se termine par « si n est impair »
recurrence-missing-even = il n’y a pas de relation pour les indices pairs
recurrence-missing-even-fix = ajoutez-en une qui se termine par « si n est pair »
recurrence-bad-value = « { $found } » n’est ni une relation ni un terme initial
recurrence-bad-value-fix = donnez une valeur à un terme, comme dans f(1)=1
recurrence-missing-value = il manque le terme initial { $term }
recurrence-missing-value-fix = ajoutez { $term }=… ; la relation a besoin de termes initiaux consécutifs
recurrence-contradiction = cette valeur de { $term } contredit les autres équations
recurrence-contradiction-value = cette valeur de { $term } contredit les autres équations, qui donnent { $expected }
recurrence-contradiction-fix = corrigez-la ou retirez-la ; si la relation commence plus loin, précisez-le, par exemple « pour n>=3 »
recurrence-text-too-long = l’énoncé dépasse la limite de { $limit } octets
recurrence-text-too-long-fix = écrivez les grands nombres sous forme de puissances, comme 10^100
recurrence-number-too-large = un nombre dépasse ici la limite de { $limit } chiffres binaires
recurrence-number-too-large-fix = prenez un nombre plus petit
recurrence-start-too-large = avec ces fractions et ces puissances, même les premiers termes sont trop grands pour être calculés
recurrence-start-too-large-fix = prenez des nombres plus petits, ou un premier indice plus proche de 0
recurrence-written-index = l’indice de « { $found } » dépasse { $limit } en valeur absolue, ce qui est la limite
recurrence-written-index-fix = renumérotez la suite pour qu’elle commence près de 0
recurrence-order-too-high = l’ordre de la relation dépasse la limite de { $limit }
recurrence-order-too-high-fix = une relation peut remonter de { $limit } termes au plus
recurrence-too-many-added = « { $found } » dépasse la limite de { $limit } termes au second membre
recurrence-too-many-added-fix = prenez des puissances de n plus petites, ou moins de bases ; n^3 compte pour quatre termes
recurrence-too-many-terms = la liste dépasserait la limite de { $limit } termes
recurrence-too-many-terms-fix = demandez-en moins
recurrence-too-many-terms-command-fix = demandez-en moins, ou un seul terme lointain avec --at
recurrence-term-too-large = le terme exact dépasserait la limite de { $limit } chiffres binaires
recurrence-term-too-large-fix = prenez des nombres plus petits
recurrence-term-too-large-command-fix = demandez un terme moins lointain, ou un reste avec --at et --mod
recurrence-list-too-large = la liste dépasserait la limite de { $limit } chiffres binaires en tout
recurrence-list-too-large-fix = prenez des nombres plus petits
recurrence-list-too-large-command-fix = demandez moins de termes, ou un seul terme lointain avec --at
recurrence-index-too-large = l’indice dépasse la limite de 10^18
recurrence-index-too-large-fix = demandez un terme moins lointain
recurrence-before-first = la suite commence à l’indice { $first }
recurrence-before-first-fix = demandez un indice au moins égal à { $first }
recurrence-bad-modulus = le module doit valoir au moins 1 et avoir au plus { $limit } chiffres binaires
recurrence-bad-modulus-fix = choisissez-en un autre, par exemple 1000 pour les trois derniers chiffres
recurrence-no-inverse = le dénominateur { $denominator } n’est pas inversible pour ce module
recurrence-no-inverse-fix = choisissez un module premier avec { $denominator }, ou demandez le terme exact
