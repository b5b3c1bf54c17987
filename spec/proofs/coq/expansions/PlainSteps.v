(* Products, quotients and roots in plain doubles keep the true sign or special value, as long as
   they stay in range. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import BitRanges Near Contract Values Machine Expansions Words.
Open Scope R_scope.

(* The double comes first. If the exact value is not special, it is between 2^low and 2^high. *)
Inductive alike (low high : Z) : value -> value -> Prop :=
| BothNaN : alike low high NaN NaN
| BothInfinite s : alike low high (Infinite s) (Infinite s)
| BothZero s : alike low high (Finite 0 s) (Finite 0 s)
| BothOrdinary p x (s : bool) : (if s then p < 0 /\ x < 0 else 0 < p /\ 0 < x) ->
    pow2 low <= Rabs p <= pow2 high -> alike low high (Finite p s) (Finite x s).

Definition is_normal (low high : Z) : bool := ((-1022 <=? low) && (high <=? 1023))%Z.

Lemma ordinary_signs {s : bool} {p x} : (if s then p < 0 /\ x < 0 else 0 < p /\ 0 < x) ->
  Req_bool p 0 = false /\ Req_bool x 0 = false /\ Rlt_bool p 0 = s /\ Rlt_bool x 0 = s.
Proof.
  destruct s; intros; repeat split;
    (apply Req_bool_false || apply Rlt_bool_true || apply Rlt_bool_false); lra.
Qed.

Lemma zero_is_zero : Req_bool 0 0 = true.
Proof. now apply Req_bool_true. Qed.

Lemma alike_special low high a v : alike low high a v -> is_special a = true -> v = a.
Proof. intros [| | | p x s [E _]%ordinary_signs _]; try easy. cbn. now rewrite E. Qed.

Lemma alike_round low high a v : is_normal low high = true ->
  alike low high a v -> alike low high (round_to Binary64 a) v.
Proof.
  intros [L%Z.leb_le H%Z.leb_le]%andb_prop [| | | p x s Signs [Above Below]]; try constructor.
  { rewrite round_special by apply zero_is_zero. constructor. }
  assert (low <= high)%Z by (apply (le_bpow radix2); lra).
  destruct (round_sized high p s) as [-> ?]; [lia | easy |].
  assert (Large : pow2 low <= Rabs (rnd p)).
  { apply abs_round_ge_generic; auto with typeclass_instances. apply pow2_is_double. lia. }
  constructor; [| easy]. pose proof (bpow_gt_0 radix2 low).
  destruct s; [pose proof (rnd_monotone p 0) as M | pose proof (rnd_monotone 0 p) as M];
    rewrite rnd_0 in M; revert Large; unfold Rabs; destruct Rcase_abs; lra.
Qed.

Section Steps.
Context {la ha lb hb : Z} {a v b w : value} (A : alike la ha a v) (B : alike lb hb b w).

Lemma alike_neg : alike la ha (v_neg a) (v_neg v).
Proof.
  destruct A as [| | | p x s]; cbn [v_neg]; rewrite ?Ropp_0; constructor.
  destruct s; cbn; lra. now rewrite Rabs_Ropp.
Qed.

Lemma alike_abs : alike la ha (v_abs a) (v_abs v).
Proof.
  destruct A as [| | | p x s]; cbn [v_abs]; rewrite ?Rabs_R0; constructor.
  split; apply Rabs_pos_lt; destruct s; lra. now rewrite Rabs_Rabsolu.
Qed.

Ltac by_kinds :=
  cbn [v_mul v_div]; unfold Rdiv; rewrite ?zero_is_zero, ?Rmult_0_l, ?Rmult_0_r;
  repeat match goal with Signs : if _ then _ else _ |- _ =>
    progress rewrite ?(proj1 (ordinary_signs Signs)), ?(proj1 (proj2 (ordinary_signs Signs))) end;
  constructor.

Lemma alike_mul : alike (la + lb) (ha + hb) (v_mul a b) (v_mul v w).
Proof.
  destruct A as [| | | p x s S [Lp Hp]], B as [| | | q y t T [Lq Hq]]; by_kinds.
  - clear - S T. destruct s, t; cbn; split; nra.
  - rewrite Rabs_mult, !bpow_plus. split; apply Rmult_le_compat; auto using bpow_ge_0, Rabs_pos.
Qed.

Lemma alike_div : alike (la - hb) (ha - lb) (v_div a b) (v_div v w).
Proof.
  destruct A as [| | | p x s S [Lp Hp]], B as [| | | q y t T [Lq Hq]]; by_kinds.
  - assert (T' : if t then / q < 0 /\ / y < 0 else 0 < / q /\ 0 < / y)
      by (destruct t; split; (apply Rinv_lt_0_compat || apply Rinv_0_lt_compat); apply T).
    clear - S T'. destruct s, t; cbn; split; nra.
  - pose proof (bpow_gt_0 radix2 lb). unfold Z.sub. rewrite Rabs_mult, !bpow_plus.
    split; apply Rmult_le_compat; auto using bpow_ge_0, Rabs_pos;
      rewrite Rabs_inv, bpow_opp; apply Rinv_le_contravar; lra.
Qed.

Lemma alike_sqrt : alike (la / 2) (ha / 2 + 1) (v_sqrt a) (v_sqrt v).
Proof.
  destruct A as [| [] | | p x s S [Lp Hp]]; cbn [v_sqrt]; try constructor.
  { rewrite Rlt_bool_false, sqrt_0 by lra. constructor. }
  destruct (ordinary_signs S) as (_ & _ & -> & ->). destruct s; constructor.
  { split; now apply sqrt_lt_R0. }
  rewrite Rabs_pos_eq in * by (apply sqrt_pos || lra).
  rewrite <- (sqrt_pow2 (la / 2)), <- (sqrt_pow2 (ha / 2 + 1)). split; apply sqrt_le_1_alt;
    [apply Rle_trans with (2 := Lp) | apply Rle_trans with (1 := Hp)];
    apply bpow_le; clear; Z.div_mod_to_equations; lia.
Qed.

Lemma alike_or_one : (-1022 <= la)%Z ->
  alike (Z.min la 0) (Z.max ha 0) (select_less (size a) least one a) (v_one_if_zero v).
Proof.
  intros Normal%(bpow_le radix2). pose proof (bpow_gt_0 radix2 (-1022)). rewrite least_is, one_is.
  pose proof (bpow_le radix2 _ _ (Z.le_min_l la 0)).
  pose proof (bpow_le radix2 _ _ (Z.le_max_l ha 0)).
  cbn [select_less size doubles]. unfold v_select_less, v_one_if_zero.
  destruct A as [| | | p x s S [Lp Hp]]; cbn [v_abs v_less v_equal whole]; try constructor.
  - rewrite zero_is_zero, Rabs_R0, Rlt_bool_true by easy. constructor; [cbn; lra |].
    rewrite Rabs_R1. change 1 with (pow2 0). split; apply bpow_le; lia.
  - destruct (ordinary_signs S) as (_ & -> & _). rewrite Rlt_bool_false by lra.
    constructor; [easy | lra].
Qed.

End Steps.
