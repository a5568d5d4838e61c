pronouns:
  - {text: she/her, weight: 5}
  - {text: he/him, weight: 5}
  - {text: they/them, weight: 2}

# An untagged name suits any pronouns. Characters have one name, unless a hack adds a table of `family-names`.
given-names: [Abri, Adlo, Aki, Alder, Ansa, Arlo, Asha, Avi, Bako, Bel, Bex, Bina, Bodi, Brin, Cael, Cato, Ceri, Cobb,
  Cyra, Dara, Dell, Dex, Dima, Dov, Dunya, Eda, Eli, Emmo, Enzi, Esk, Evra, Fen, Fia, Flint, Fola, Fray, Gale, Gil,
  Goro, Gwyn, Hale, Hanu, Hesper, Hob, Ida, Iko, Ilo, Indra, Isa, Ivo, Jael, Jem, Jori, Juno, Kai, Kesh, Kip, Koa,
  Kumi, Lark, Leto, Lio, Lumi, Lyr, Mabe, Mika, Moss, Mura, Nao, Nell, Nico, Noor, Nym, Oda, Olu, Omri, Orrin, Oshi,
  Pax, Peri, Pim, Pola, Quill, Rafi, Remy, Rio, Roan, Rue, Sabe, Senna, Shay, Sol, Suvi, Tam, Teo, Tiko, Tova, Tully,
  Udo, Ula, Umi, Vale, Vesh, Vida, Wen, Wick, Wren, Xan, Yael, Yori, Yuna, Zan, Zev, Ziv, Zuri]

# A new seed is two of these and a number.
seed-words: [amber, arch, autumn, azure, bold, braid, brave, bright, brisk, calm, circle, clear, cobalt, copper, coral,
  crimson, curve, dawn, deep, drift, dusk, eager, early, echo, edge, even, fair, fleet, fold, gentle, glad, gleam,
  golden, green, happy, hidden, hollow, hush, indigo, ivory, jade, keen, kind, knot, late, level, light, lilac, little,
  lively, loop, lucky, mellow, merry, mild, mist, narrow, nimble, noble, north, ochre, olive, open, oval, patient, plain,
  proud, quick, quiet, rapid, ready, ripple, round, royal, scarlet, shade, sharp, silver, slow, smooth, soft, south,
  spark, spiral, spring, square, steady, still, stripe, summer, swift, tall, tidy, true, violet, warm, wave, wide,
  wild, winter]
