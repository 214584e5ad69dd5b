import { expect, test } from 'vitest'
import { floatplaneOf, SHIPS } from '../../../../src/rulesets/fleet/data/ships.ts'
import { type ShipValues, shipValuesSchema } from '../../../../src/rulesets/fleet/model/values.ts'
import { keyOf } from '../../../../src/rulesets/fleet/scenario/file/names.ts'

const ship = (name: string) => SHIPS.find((each) => each.name === name) as ShipValues

test.each([
  [
    'CV',
    `Akagi, Kaga, Hiryū, Sōryū, Shōkaku, Zuikaku, Enterprise, Yorktown, Hornet, Wasp, Saratoga, Lexington,
    Indomitable, Formidable, Illustrious, Victorious`,
  ],
  ['CVL', 'Shōhō, Zuihō, Ryūjō, Jun’yō, Hiyō, Hermes'],
  [
    'BB',
    `Yamato, Nagato, Mutsu, Ise, Hyūga, Kongō, Hiei, Haruna, Kirishima, Yamashiro, Fusō, Nevada, Arizona,
    West Virginia, Tennessee, Oklahoma, Maryland, California, Pennsylvania, North Carolina, Washington, South Dakota,
    Prince of Wales, Repulse, Warspite, Ramillies, Revenge, Resolution, Royal Sovereign`,
  ],
  [
    'CA',
    `Tone, Chikuma, Mogami, Mikuma, Suzuya, Kumano, Atago, Chōkai, Takao, Maya, Ashigara, Myōkō, Nachi, Haguro,
    Aoba, Kako, Kinugasa, Furutaka, New Orleans, San Francisco, Louisville, Pensacola, Indianapolis, Minneapolis,
    Salt Lake City, Northampton, Chester, Chicago, Portland, Astoria, Vincennes, Quincy, Houston, Australia, Exeter,
    Cornwall, Dorsetshire`,
  ],
  [
    'CL',
    `Naka, Sendai, Jintsū, Nagara, Yura, Kinu, Isuzu, Abukuma, Tenryū, Tatsuta, Yūbari, Helena, St. Louis,
    Honolulu, Detroit, Raleigh, Marblehead, Atlanta, San Juan, Juneau, San Diego, Perth, Hobart, HMS Enterprise,
    Emerald, Dragon, Caledon, Gambia, De Ruyter, Java, Sumatra, Jacob van Heemskerck`,
  ],
  [
    'DD',
    `Ushio, Sazanami, Yamakaze, Kawakaze, Yukikaze, Tokitsukaze, Amatsukaze, Hatsukaze, Murasame, Samidare,
    Harukaze, Yūdachi, Asagumo, Minegumo, Akebono, Ariake, Yūgure, Shiratsuyu, Shigure, Oite, Asanagi, Mutsuki, Yayoi,
    Mochizuki, Uzuki, Kazagumo, Yūgumo, Makigumo, Akigumo, Isokaze, Urakaze, Hamakaze, Tanikaze, Hagikaze, Maikaze,
    Arashi, Nowaki, Asashio, Arashio, Shikinami, Uranami, Akizuki, Yamagumo, Kuroshio, Oyashio, Hayashio, Harusame,
    Kagerō, Suzukaze, Umikaze, Shiranui, Kasumi, Arare, Yūgiri, Asagiri, Shirakumo, Amagiri, Hatsuyuki, Shirayuki,
    Fubuki, Murakumo, Alden, John D. Edwards, John D. Ford, Paul Jones, Morris, Anderson, Hammann, Russell, Phelps,
    Dewey, Farragut, Aylwin, Monaghan, Perkins, Walke, Sims, Worden, Hughes, Gwin, Benham, Conyngham, Maury, Balch,
    Ellet, Macdonough, Dale, Grayson, Monssen, Selfridge, Aaron Ward, Buchanan, Lang, Stack, Sterett, Farenholt, Blue,
    Henley, Electra, Express, Vampire, Encounter, Jupiter, Paladin, Panther, Hotspur, Foxhound, Griffin, Arrow, Decoy,
    Fortune, Scout, Norman, Napier, Nestor, Kortenaer, Witte de With, Isaac Sweers`,
  ],
  ['AO', 'Neosho, Tippecanoe'],
])('every %s of the eleven scenarios is in the register', (shipClass, names) => {
  expect(names.split(/,\s+/).filter((name) => ship(name)?.class !== shipClass)).toEqual([])
})

test('no two ships share a name, and each has whole values', () => {
  expect(new Set(SHIPS.map(({ name }) => keyOf(name))).size).toBe(SHIPS.length)
  for (const each of SHIPS) expect(shipValuesSchema.parse(each)).toStrictEqual(each)
})

test.each([
  ['DD', 1, 1],
  ['CL', 2, 3],
  ['CA', 3, 3],
  ['CV', 4, 6],
  ['BB', 7, 10],
])('a %s has %i to %i life points', (shipClass, least, most) => {
  const lives = SHIPS.filter((each) => each.class === shipClass).map((each) => each.life)
  expect([Math.min(...lives), Math.max(...lives)]).toEqual([least, most])
})

test('Yorktown, worked by the rules of the manual', () => {
  expect(ship('Yorktown')).toMatchObject({
    speed: 'fast',
    life: 4,
    damageControl: 6,
    heavyAA: 3,
    lightAA: 7,
    hangar: 24,
  })
})

test('Lexington, Saratoga and the small carriers handle 6 units a phase, and other carriers 8', () => {
  const names = ['Lexington', 'Saratoga', 'Shōhō', 'Long Island', 'Kaga', 'Hornet']
  expect(names.map((name) => ship(name).handling)).toEqual([6, 6, 6, 6, 8, 8])
})

test('a warship with a catapult has one floatplane, and a carrier or tender none of her own', () => {
  const names = ['Tone', 'Haruna', 'Astoria', 'Atlanta', 'Akagi', 'Chitose']
  expect(names.map((name) => floatplaneOf(ship(name)))).toEqual(['Jake', 'Pete', 'Seagull', null, null, null])
  expect(ship('Tone')).toMatchObject({ hangar: 1, handling: 1 })
})
