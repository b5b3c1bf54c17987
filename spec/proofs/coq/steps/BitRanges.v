(* Doubles, and the bits that a number can occupy. *)
From Coq Require Import Reals ZArith Psatz Bool.
From Flocq Require Import Core.
Open Scope R_scope.

Global Instance double_precision : Prec_gt_0 53 := eq_refl.
Notation is_double := (generic_format radix2 (FLT_exp (-1074) 53)).
Notation to_double := (round radix2 (FLT_exp (-1074) 53) ZnearestE).
Notation pow2 := (bpow radix2).

Definition is_float (x : R) :=
  generic_format radix2 (FLT_exp (-149) 24) x /\ Rabs x <= pow2 128.

Definition multiple (e : Z) (x : R) := exists n, x = IZR n * pow2 e.

Lemma multiple_is_fixed e x : multiple e x <-> generic_format radix2 (FIX_exp e) x.
Proof.
  split.
  - intros [n ->]. apply generic_format_FIX. now exists (Float radix2 n e).
  - intros H. eexists. exact H.
Qed.

Lemma multiple_weaken e f x : (f <= e)%Z -> multiple e x -> multiple f x.
Proof.
  intros H [n ->]. exists (n * radix2 ^ (e - f))%Z.
  rewrite mult_IZR, IZR_Zpower, Rmult_assoc, <- bpow_plus by lia. do 2 f_equal. lia.
Qed.

Lemma multiple_round e x : multiple e x -> multiple e (to_double x).
Proof. rewrite !multiple_is_fixed. apply generic_round_generic; auto with typeclass_instances. Qed.

Lemma multiple_opp e x : multiple e x -> multiple e (- x).
Proof. rewrite !multiple_is_fixed. apply generic_format_opp. Qed.

Lemma multiple_plus e f x y : multiple e x -> multiple f y -> multiple (Z.min e f) (x + y).
Proof.
  intros Hx Hy.
  destruct (multiple_weaken e (Z.min e f) x) as [n ->]; [lia | easy |].
  destruct (multiple_weaken f (Z.min e f) y) as [m ->]; [lia | easy |].
  exists (n + m)%Z. rewrite plus_IZR. ring.
Qed.

Lemma multiple_mult e f x y : multiple e x -> multiple f y -> multiple (e + f) (x * y).
Proof. intros [n ->] [m ->]. exists (n * m)%Z. rewrite mult_IZR, bpow_plus. ring. Qed.

Lemma multiple_zero_or_large e x : multiple e x -> x = 0 \/ pow2 e <= Rabs x.
Proof.
  intros [n ->]. destruct (Z.eq_dec n 0) as [-> | H]; [left; ring | right].
  pose proof (bpow_gt_0 radix2 e). assert (1 <= IZR (Z.abs n)) by (apply IZR_le; lia).
  rewrite Rabs_mult, <- abs_IZR, (Rabs_pos_eq (pow2 e)); nra.
Qed.

Lemma sqrt_pow2 e : sqrt (pow2 (e + e)) = pow2 e.
Proof. rewrite bpow_plus. apply sqrt_square, bpow_ge_0. Qed.

Lemma multiple_root e x : multiple e x -> multiple (e / 2 - 52) (to_double (sqrt x)).
Proof.
  intros H. destruct (Rle_or_lt x 0) as [Hx | Hx].
  { rewrite sqrt_neg_0, round_0; auto with typeclass_instances. exists 0%Z. ring. }
  destruct (multiple_zero_or_large _ _ H) as [| Large]; [lra |].
  rewrite Rabs_pos_eq in Large by lra.
  assert (Root : (e / 2 + 1 <= mag radix2 (sqrt x))%Z).
  { apply mag_ge_bpow. rewrite Z.add_simpl_r, Rabs_pos_eq, <- sqrt_pow2 by apply sqrt_pos.
    apply sqrt_le_1_alt, Rle_trans with (2 := Large), bpow_le. Z.div_mod_to_equations. lia. }
  apply multiple_weaken with (cexp radix2 (FLT_exp (-1074) 53) (sqrt x)).
  - unfold cexp, FLT_exp. lia.
  - eexists. reflexivity.
Qed.

Lemma bits_of_product m n x y : (0 <= m)%Z -> (0 <= n)%Z ->
  FLX_format radix2 m x -> FLX_format radix2 n y -> FLX_format radix2 (m + n) (x * y).
Proof.
  intros Hm Hn [[p e] -> Hp] [[q f] -> Hq]. exists (Float radix2 (p * q) (e + f)).
  - unfold F2R. simpl. rewrite mult_IZR, bpow_plus. ring.
  - cbn [Fnum] in *. rewrite Z.abs_mul, Z.pow_add_r by easy. apply Z.mul_lt_mono_nonneg; lia.
Qed.

Lemma short_multiple_is_double n x : (0 < n <= 53)%Z ->
  FLX_format radix2 n x -> multiple (-1074) x -> is_double x.
Proof.
  intros Hn Short Multiple. destruct (Rle_or_lt (Rabs x) (pow2 (-1074 + 53))) as [Small | Large].
  - now apply generic_format_FLT_FIX, multiple_is_fixed.
  - apply generic_format_FLT_FLX.
    + apply Rlt_le, Rle_lt_trans with (2 := Large). now apply bpow_le.
    + apply generic_inclusion_mag with (2 := generic_format_FLX _ _ _ Short). unfold FLX_exp. lia.
Qed.
