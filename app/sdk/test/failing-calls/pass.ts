import { randomBytes } from 'node:crypto';
import { generateKeyPairSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as pass from '@trine/sdk/pass';
import { SOL, testSponsor } from '../pass-support';
import type { Sweep } from './sweep';

/** A sponsored pass with a passkey and a session, which a wallet then empties. */
export async function passStory(sweep: Sweep) {
  const { trine, stack, read, act } = sweep;
  const { sponsor } = await testSponsor(stack);
  const [wallet, session] = [await stack.newWallet(), await generateKeyPairSigner()];
  const passkey = pass.softwarePasskey('play.example.com');
  const address = await pass.passAddress(trine, passkey.key);
  const signer = await read(pass.passSigner, { pass: address, owner: passkey, session, sponsor });
  const [key, terms] = [session.address, pass.suggestedTerms(trine)];

  await act(pass.createPass, { signer, owner: passkey.key });
  await act(pass.addOwner, { signer, owner: { kind: 'wallet', address: wallet.address } });
  const byWallet = await pass.passSigner(trine, { pass: address, owner: wallet, session });
  await act(pass.transferSol, { signer: wallet, to: address, lamports: SOL / 100n });
  await act(pass.openSession, { signer: byWallet, key, terms, feeLamports: SOL / 1_000n });
  const gems = { token: sdk.tokenBySymbol(trine, 'GEM'), to: address, amount: 100_000_000n };
  await (await sdk.transferTokens(trine, { signer: wallet, ...gems })).send();
  const { mint } = await act(modragon.buyEgg, { signer, sale: 0 });

  const { owners } = (await read(pass.fetchPass, address))!;
  await read(pass.fetchPassAssets, address);
  await read(pass.nameNfts, [mint], address);
  await read(pass.findPasses, { wallet: wallet.address });
  await read(pass.findPasses, {
    site: passkey.site,
    assertion: await passkey.sign(randomBytes(32)),
  });
  await read(pass.checkRecipient, { signer, to: wallet.address });
  const programs = { pass: sdk.programOf(trine, 'pass') };
  await sweep.run(pass.recoverPassDeployment, () =>
    pass.recoverPassDeployment({ rpc: trine.rpc, owner: wallet.address, programs }),
  );

  await act(pass.transferNft, { signer, mint, to: wallet.address });
  await act(pass.revokeSession, { signer, key });
  await act(pass.transferAllSol, { signer: session, to: address });
  await act(pass.removeOwner, { signer: byWallet, id: owners[0]!.id });
  const alone = await pass.passSigner(trine, { pass: address, owner: wallet });
  await sweep.run(
    pass.emptyPass,
    () => pass.emptyPass(trine, { signer: alone, to: wallet.address }),
    {
      resumable: true,
    },
  );
}
