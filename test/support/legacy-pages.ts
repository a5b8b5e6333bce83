import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';

export const PROSE = {
  GBK: '今天的天气很好，我们一起去公园散步。这是一个中文网页，里面有很多文章和新闻，大家都可以在这里找到自己需要的信息。',
  Big5: '今天的天氣很好，我們一起去公園散步。這是一個中文網頁，裡面有很多文章和新聞，大家都可以在這裡找到自己需要的資訊。',
  Shift_JIS:
    '今日はとても天気がいいので、みんなで公園へ散歩に行きました。これは日本語のページで、たくさんの記事があります。',
  'EUC-KR':
    '오늘은 날씨가 아주 좋아서 우리는 함께 공원에 산책을 하러 갔습니다. 이것은 한국어로 된 페이지이고 많은 기사가 있습니다.',
  'windows-1251':
    'Сегодня очень хорошая погода, и мы все вместе пошли гулять в парк. Это страница на русском языке, на которой много статей.',
};

export function encode(text: string, encoding: string): Uint8Array {
  const name = encoding.toLowerCase();
  if (name === 'utf-8') return Buffer.from(text);
  if (name === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (name === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return (name.startsWith('windows') ? createSinglebyteEncoder(name) : createMultibyteEncoder(name))(text);
}
