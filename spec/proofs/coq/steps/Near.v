(* Relative errors, counted in roundings. A count is a power of 1 + u, so counts add up exactly
   and no term of second order is dropped. *)
From Coq Require Import Reals Lra Lia Psatz.
From Flocq Require Import Core Relative.
Open Scope R_scope.

Definition rnd : R -> R := round radix2 (FLT_exp (-1074) 53) ZnearestE.
Definition u : R := / 9007199254740992. (* 2^-53 *)
#[export] Instance binary64_has_digits : Prec_gt_0 53 := eq_refl.

Definition growth (n : nat) : R := (1 + u) ^ n.
Definition factor (n : nat) (f : R) : Prop := 1 <= f * growth n /\ f <= growth n.

(* x is within n roundings of X. So it has the sign of X, and is zero only if X is. *)
Definition near (n : nat) (x X : R) : Prop := exists f, factor n f /\ x = X * f.

Lemma growth_ge_1 n : 1 <= growth n.
Proof. apply pow_R1_Rle. unfold u. lra. Qed.

Lemma growth_le n m : (n <= m)%nat -> growth n <= growth m.
Proof. apply Rle_pow. unfold u. lra. Qed.

Lemma growth_add n m : growth (n + m) = growth n * growth m.
Proof. apply pow_add. Qed.

Lemma factor_pos n f : factor n f -> 0 < f.
Proof. intros [low _]. pose proof (growth_ge_1 n). nra. Qed.

Lemma factor_one n : factor n 1.
Proof. pose proof (growth_ge_1 n). split; lra. Qed.

Lemma factor_mul n m f g : factor n f -> factor m g -> factor (n + m) (f * g).
Proof.
  intros F G. pose proof (factor_pos _ _ F). pose proof (factor_pos _ _ G).
  destruct F, G. unfold factor. rewrite growth_add. split; nra.
Qed.

Lemma factor_inv n f : factor n f -> factor n (/ f).
Proof.
  intros F. pose proof (factor_pos _ _ F) as positive. destruct F.
  assert (f * / f = 1) by (field; lra). apply Rinv_0_lt_compat in positive. split; nra.
Qed.

Lemma factor_error n f : factor n f -> Rabs (f - 1) <= growth n - 1.
Proof. intros [low high]. pose proof (growth_ge_1 n). apply Rabs_le. nra. Qed.

Lemma near_refl n x : near n x x.
Proof. exists 1. split. apply factor_one. ring. Qed.

Lemma near_0 x X : near 0 x X -> x = X.
Proof. intros (f & [low high] & ->). unfold growth in *. replace f with 1 by lra. ring. Qed.

Lemma near_le n m x X : (n <= m)%nat -> near n x X -> near m x X.
Proof.
  intros L (f & F & E). exists f. split; [|exact E].
  pose proof (factor_pos _ _ F). apply growth_le in L. destruct F. split; nra.
Qed.

Lemma near_trans n m x y z : near n x y -> near m y z -> near (n + m) x z.
Proof.
  intros (f & F & ->) (g & G & ->). exists (f * g). split. now apply factor_mul. ring.
Qed.

Lemma near_sym n x X : near n x X -> near n X x.
Proof.
  intros (f & F & ->). exists (/ f). split. now apply factor_inv.
  apply factor_pos in F. field. lra.
Qed.

Lemma near_mul n m x X y Y : near n x X -> near m y Y -> near (n + m) (x * y) (X * Y).
Proof.
  intros (f & F & ->) (g & G & ->). exists (f * g). split. now apply factor_mul. ring.
Qed.

Lemma near_div n m x X y Y : near n x X -> near m y Y -> near (n + m) (x / y) (X / Y).
Proof.
  intros N (g & G & ->). apply near_mul. exact N.
  exists (/ g). split. now apply factor_inv. apply Rinv_mult.
Qed.

Lemma near_opp n x X : near n x X -> near n (- x) (- X).
Proof. intros (f & F & ->). exists f. split. exact F. ring. Qed.

Lemma near_abs n x X : near n x X -> near n (Rabs x) (Rabs X).
Proof.
  intros (f & F & ->). exists f. split. exact F.
  apply factor_pos in F. rewrite Rabs_mult, (Rabs_pos_eq f); lra.
Qed.

Lemma near_sqrt n x X : 0 <= X -> near (n + n) x X -> near n (sqrt x) (sqrt X).
Proof.
  intros P (f & F & ->). pose proof (factor_pos _ _ F). exists (sqrt f).
  split; [|apply sqrt_mult; lra].
  destruct F as [low high]. rewrite growth_add in low, high.
  pose proof (growth_ge_1 n). pose proof (sqrt_pos f). rewrite <- (sqrt_sqrt f) in low, high by lra.
  split; apply Rsqr_incr_0_var; unfold Rsqr; nra.
Qed.

Lemma near_bounds n x X : 0 <= X -> near n x X <-> X <= x * growth n /\ x <= X * growth n.
Proof.
  intros P. split.
  - intros (f & [low high] & ->). split; nra.
  - intros [low high]. pose proof (growth_ge_1 n). destruct P as [P | <-].
    + exists (x / X). assert (x = X * (x / X)) by (field; lra). repeat split; nra.
    + replace x with 0 by nra. apply near_refl.
Qed.

Lemma near_add n x X y Y : 0 <= X -> 0 <= Y -> near n x X -> near n y Y -> near n (x + y) (X + Y).
Proof. intros P Q. rewrite !near_bounds by lra. lra. Qed.

Lemma near_error n x X : near n x X -> Rabs (x - X) <= (growth n - 1) * Rabs X.
Proof.
  intros (f & F & ->). replace (X * f - X) with ((f - 1) * X) by ring. rewrite Rabs_mult.
  apply Rmult_le_compat_r. apply Rabs_pos. now apply factor_error.
Qed.

Lemma near_sign n x X : near n x X -> (0 <= X <-> 0 <= x) /\ (X = 0 <-> x = 0).
Proof. intros (f & F & ->). apply factor_pos in F. repeat split; nra. Qed.

Lemma rnd_0 : rnd 0 = 0.
Proof. apply round_0, valid_rnd_N. Qed.

Lemma rnd_near x : x = 0 \/ bpow radix2 (-1022) <= Rabs x -> near 1 (rnd x) x.
Proof.
  intros [-> | normal]. { rewrite rnd_0. apply near_refl. }
  unfold rnd. rewrite round_FLT_FLX by exact normal.
  destruct (relative_error_N_FLX'_ex radix2 53 eq_refl (fun n => negb (Z.even n)) x)
    as (e & small & ->).
  replace (u_ro radix2 53 / (1 + u_ro radix2 53)) with (/ 9007199254740993) in small
    by (unfold u_ro; change (bpow _ _) with (/ 4503599627370496); field).
  apply Rabs_le_inv in small. exists (1 + e). unfold factor, growth, u. repeat split; lra.
Qed.

(* An absolute bound, which holds where x underflows too. *)
Lemma rnd_error bound x :
  bpow radix2 (-1022) <= bound -> Rabs x <= bound -> Rabs (rnd x - x) <= u * bound.
Proof.
  intros normal below. destruct (Rle_or_lt (bpow radix2 (-1022)) (Rabs x)) as [large | tiny].
  - pose proof (near_error _ _ _ (rnd_near x (or_intror large))). unfold growth, u in *. lra.
  - eapply Rle_trans. apply error_le_half_ulp; auto with typeclass_instances.
    rewrite ulp_FLT_small; auto with typeclass_instances.
    + change (-1022)%Z with (52 + -1074)%Z in normal. rewrite bpow_plus in normal.
      change (bpow radix2 52) with 4503599627370496 in normal. unfold u. lra.
    + apply (Rlt_le_trans _ _ _ tiny), bpow_le. lia.
Qed.

Lemma abs_mul_le x y X Y : Rabs x <= X -> Rabs y <= Y -> Rabs (x * y) <= X * Y.
Proof. intros. rewrite Rabs_mult. apply Rmult_le_compat; auto using Rabs_pos. Qed.

Lemma product_between {x y X Y} : Rabs x <= X -> Rabs y <= Y -> - (X * Y) <= x * y <= X * Y.
Proof. intros. now apply Rabs_le_inv, abs_mul_le. Qed.
