(* How many significant bits a step can have, and so which products cannot round. *)
From Coq Require Import Reals ZArith Bool Lra Lia Psatz.
From Flocq Require Import Core.
From Truevec Require Import Near Expression Range.
Open Scope R_scope.

(* A power of two has none. *)
Fixpoint significant (e : expr) : Z :=
  match e with
  | Input _ => 24
  | Const m _ => if Z.abs m =? 2 ^ Z.log2 (Z.abs m) then 0 else Z.log2_up (Z.abs m)
  | Times false a b => significant a + significant b
  | Mul a b => Z.min 53 (significant a + significant b)
  | Neg a | Abs a | OnlyIfLess _ _ a | UnlessLess _ _ a => significant a
  | SelectLess _ _ x y => Z.max (significant x) (significant y)
  | Add _ _ | Sub _ _ | Div _ _ | Sqrt _ => 53
  end%Z.

Definition short (bits : Z) (x : R) : Prop :=
  exists m k, x = IZR m * bpow radix2 k /\ (0 <= bits /\ Z.abs m <= 2 ^ bits)%Z.

Lemma short_le p q x : (p <= q)%Z -> short p x -> short q x.
Proof.
  intros L (m & k & E & B). exists m, k. pose proof (Z.pow_le_mono_r 2 p q). split. easy. lia.
Qed.

Lemma short_opp p x : short p x -> short p (- x).
Proof. intros (m & k & -> & B). exists (- m)%Z, k. rewrite opp_IZR. split. ring. lia. Qed.

Lemma short_mul p q x y : short p x -> short q y -> short (p + q) (x * y).
Proof.
  intros (m & k & -> & P & M) (n & l & -> & Q & N). exists (m * n)%Z, (k + l)%Z.
  rewrite mult_IZR, bpow_plus, Z.pow_add_r, Z.abs_mul by easy. split. ring.
  split. lia. apply Z.mul_le_mono_nonneg; lia.
Qed.

Lemma format_short low digits x :
  (0 < digits)%Z -> generic_format radix2 (FLT_exp low digits) x -> short digits x.
Proof.
  intros D [[m k] -> M _]%FLT_format_generic; [|exact D]. exists m, k. split. easy. simpl in M. lia.
Qed.

Lemma rnd_short x : short 53 (rnd x).
Proof. apply (format_short (-1074)), generic_format_round; auto with typeclass_instances. easy. Qed.

Lemma short_format x :
  short 53 x -> zero_or_above (-1022) x -> generic_format radix2 (FLT_exp (-1074) 53) x.
Proof.
  intros (m & k & E & _ & M) [-> | normal]. apply generic_format_0.
  apply generic_format_FLT_FLX, generic_format_FLX. exact normal. rewrite E.
  destruct (Z.eq_dec (Z.abs m) (2 ^ 53)).
  - exists (Float radix2 (m / 2) (k + 1)).
    + unfold F2R. cbn [Fnum Fexp].
      replace m with (m / 2 * 2)%Z at 1 by (Z.div_mod_to_equations; lia).
      rewrite mult_IZR, bpow_plus. change (bpow radix2 1) with 2. ring.
    + change (Z.abs (m / 2) < 2 ^ 53)%Z. Z.div_mod_to_equations. lia.
  - exists (Float radix2 m k). easy. change (Z.abs m < 2 ^ 53)%Z. lia.
Qed.

Lemma constant_short m k : short (significant (Const m k)) (IZR m * bpow radix2 k).
Proof.
  cbn [significant]. destruct (Z.eqb_spec (Z.abs m) (2 ^ Z.log2 (Z.abs m))) as [power | _].
  - exists (Z.sgn m), (Z.log2 (Z.abs m) + k)%Z. split; [|lia].
    rewrite bpow_plus, <- Rmult_assoc, <- (IZR_Zpower radix2 (Z.log2 _)), <- mult_IZR
      by apply Z.log2_nonneg.
    do 2 f_equal. change (radix_val radix2) with 2%Z. rewrite <- power. lia.
  - exists m, k. repeat split. apply Z.log2_up_nonneg.
    destruct (Z.eq_dec m 0) as [-> | N]. easy. apply Z.log2_up_le_pow2; lia.
Qed.

Section Soundness.
Context {inputs_limit : input_limit}.
Variable input : nat -> R.
Hypothesis inputs : binary32_inputs input.
Notation computed := (computed input).

Lemma product_format r a b p : in_range (Times r a b) = true -> (p <= 53)%Z ->
  short p (computed a * computed b) -> rnd (computed a * computed b) = computed a * computed b.
Proof.
  intros C P S. apply round_generic, short_format, (zero_or_normal _ inputs (Times false a b) C).
  apply valid_rnd_N. now apply (short_le p).
Qed.

Lemma significant_sound e : in_range e = true -> short (significant e) (computed e).
Proof.
  induction e; intros C; generalize C; cbn [in_range]; intros; split_checks;
    try apply constant_short; cbn [significant Expression.computed]; auto using rnd_short.
  - now apply (format_short (-149)), inputs.
  - assert (short (significant e1 + significant e2) (computed e1 * computed e2))
      by auto using short_mul.
    destruct is_rounded; [|easy]. apply Z.min_case_strong; intros L. apply rnd_short.
    now rewrite (product_format _ _ _ _ C L).
  - auto using short_opp.
  - unfold Rabs. destruct Rcase_abs; auto using short_opp.
  - unfold if_less. destruct Rlt_dec; [apply (short_le (significant e3)) |
      apply (short_le (significant e4))]; auto; lia.
Qed.

Lemma computed_format e : in_range e = true -> (significant e <= 53)%Z ->
  generic_format radix2 (FLT_exp (-1074) 53) (computed e).
Proof.
  intros C S. apply short_format; [|now apply zero_or_normal].
  now apply (short_le _ _ _ S), significant_sound.
Qed.

Lemma short_product_is_exact r a b : in_range (Times r a b) = true ->
  (significant a + significant b <= 53)%Z -> computed (Times r a b) = computed a * computed b.
Proof.
  intros C S. destruct r; [|easy]. apply (product_format _ _ _ _ C S).
  cbn [in_range] in C. split_checks. apply short_mul; now apply significant_sound.
Qed.

End Soundness.
