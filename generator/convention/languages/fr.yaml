# French. en.yaml explains the sections.
headings:
  table: [Numéro de table, N° de table, Nº de table, N° table, Table n°, Tablée]
  slot: [Créneau, Créneau horaire, Plage horaire, Quand, Date et heure, Jour et heure]
  day: [Jour, Journée, Date de début]
  time: [Heure, Horaire, Horaires, Début, Heure de début]
  end: [Fin, Heure de fin, Date de fin]
  gm: [MJ, Maître du jeu, Maître de jeu, Maîtresse du jeu, Meneur, Meneuse, Meneur de jeu, Meneuse de jeu, Animateur,
    Animatrice, Conteur, Nom du MJ]
  player: [Joueur, Joueuse, Nom du joueur, Nom de la joueuse, Participante, Nom du participant, Inscrit]
  players: [Joueurs, Joueuses, Inscrits]
  first_name: [Prénom, Prénom du joueur, Prénom du participant, Prénom participant]
  last_name: [Nom de famille, Nom participant]
  status: [Statut, État, Statut de la commande, Statut du participant, Statut de l'inscription, Présence, Confirmé]
  role: [Joueur ou MJ, Fonction]
  name: [Personnage, Nom du personnage, Nom de personnage, Nom de votre personnage, Nom de ton personnage, Perso, PJ]
  pronouns: [Pronoms du personnage, Pronom du personnage, Pronoms personnage]
  player_pronouns: [Pronoms du joueur, Pronoms de la joueuse, Vos pronoms, Tes pronoms]
  occupation: [Métier du personnage, Profession du personnage, Classe du personnage]
  hack: [Jeu, Système, Système de jeu]
  avoid: [Éviter, À éviter, Sujets à éviter, Thèmes à éviter, Lignes et voiles, Quels sujets souhaitez-vous éviter]
  hours: [Durée, Heures]
  danger: [Difficulté, Dangerosité]
  large_print: [Gros caractères, Grands caractères]
vague:
  table: [Lieu, Emplacement, Salle, Groupe]
  room: [Salle, Lieu]
  slot: [Séance, Ronde, Tour]
  player: [Nom, Nom complet, Nom et prénom, Prénom et nom, Nom prénom, Prénom nom, Comment vous appelez-vous]
  nickname: [Pseudo, Pseudonyme, Surnom]
  seat: [Place, Siège]
  role: [Type de billet, Tarif]
  pronouns: [Pronoms, Pronom]
  occupation: [Métier, Classe]
  never: [Horodateur, Date de commande, Date de la commande, Date d'inscription, Date de naissance, Arrivée, Départ,
    Remarques, Commentaire, Commentaires, Type de billet, Tarif]
questions:
  before: [Quel, Quelle, À quelle, Sur quel, Votre, Vos, Ton, Ta, Tes, Quel est votre, Quelle est votre, Quel est ton,
    Quels sont vos, Quels sont tes, Qui est votre, Êtes-vous, Es-tu, Avez-vous besoin de, Choisissez votre,
    Choisissez un, Choisissez une]
  after: [souhaitez-vous, souhaitez-vous jouer, souhaitez-vous rejoindre, voulez-vous jouer, veux-tu jouer,
    choisissez-vous, jouez-vous, facultatif]
standings:
  cancelled: [annulé, annulée, annulés, annulation, annulations, désisté, désistée, désistement, désistements,
    désinscrit, désinscrite, refusé, refusée, expiré, expirée, supprimé, absente, ne participe pas, ne vient pas]
  refunded: [remboursé, remboursée, remboursés]
  waiting: [liste d'attente, en liste d'attente, sur liste d'attente, en attente, attente]
  not playing: [spectateur, spectatrice, bénévole, organisateur, organisatrice]
  seated: [confirmé, confirmée, inscrit, inscrite, validé, validée, payé, payée, non payé, en attente de paiement,
    présente, participe, réservé, réservée]
  player: [joueur, joueuse, participante, PJ]
  gm: [MJ, maître du jeu, maître de jeu, maîtresse du jeu, meneur, meneuse, meneur de jeu, animateur, animatrice]
answers:
  "yes": [oui, vrai]
  "no": [non, faux, non merci]
  blank: [aucun, aucune, inconnu, à définir, à confirmer, à déterminer, néant]
  open: [libre, place libre, disponible, place disponible, vide, ouvert, réservé, à pourvoir]
  no wish: [peu importe, indifférent, au hasard, sans préférence, pas de préférence]
  private: [je préfère ne pas répondre, préfère ne pas répondre, je préfère ne pas le dire, préfère ne pas dire,
    je ne souhaite pas répondre, ne souhaite pas répondre, ne se prononce pas, non précisé, autre]
  nothing: [rien, RAS, rien à signaler, merci]
dangers:
  gentle: [doux, douce, facile, faible]
  standard: [normale, moyen, moyenne]
  deadly: [mortel, mortelle, difficile, élevé]
labels:
  number: [n°, numéro]
  total: [sous-total, totaux]
  old sheet: [copie, copie de, ancien, ancienne, modèle]
  hours: [heure, heures]
slots:
  at: [à, de, dès]
  to: [à]
  filler: [le, du, er, heures]
  morning: [matin]
  later: [après-midi, aprem, soir, soirée]
  midnight: [minuit]
  week: [semaine]
days:
  1: [lundi, lun, lu]
  2: [mardi, mar, ma]
  3: [mercredi, mer, me]
  4: [jeudi, jeu, je]
  5: [vendredi, ven, ve]
  6: [samedi, sam]
  7: [dimanche, dim, di]
months:
  1: [janvier, janv]
  2: [février, févr, fév]
  3: [mars]
  4: [avril, avr]
  6: [juin]
  7: [juillet, juil]
  8: [août]
  9: [septembre]
  10: [octobre]
  11: [novembre]
  12: [décembre]
