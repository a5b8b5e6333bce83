const list = document.querySelector('.products');
for (const [name, price] of [['Broad bean', '2.40'], ['Rainbow chard', '1.95'], ['Sea kale', '3.10']]) {
  const address = `https://example.com/seeds/${name.toLowerCase().replace(' ', '-')}`;
  list.insertAdjacentHTML(
    'beforeend',
    `<li class="product"><img src="leaf.svg" alt="${name}"><a href="${address}">${name}</a><data value="${price}">£${price}</data></li>`,
  );
}

document.querySelector('shop-offer').attachShadow({ mode: 'closed' }).innerHTML =
  '<p>Three packets for the price of two. <a href="https://example.com/offer" style="color: inherit">See the offer</a></p>';

document.head.append(Object.assign(document.createElement('link'), { rel: 'canonical', href: 'https://example.com/' }));
