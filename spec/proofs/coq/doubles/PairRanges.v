(* The sizes that a term can have on binary64 inputs, by the rules of src/formula/range.hpp. *)
From Coq Require Import Reals ZArith Lra Lia Psatz Bool.
From Flocq Require Import Core.
From Truevec Require Import Near BitRanges Expression PairErrors PairTerms.
Open Scope R_scope.

Definition binary64_inputs (limit : Z) (input : nat -> R) : Prop := forall i,
  is_double (input i) /\ (input i = 0 \/ pow2 (- limit) <= Rabs (input i)) /\
  Rabs (input i) <= pow2 limit.

(* A multiple of 2^low that is at most 2^high in size. *)
Definition spans (x : R) '((low, high) : Z * Z) : Prop :=
  multiple low x /\ Rabs x <= pow2 high /\ (0 <= high)%Z.

Definition range_of_product '(al, ah) '(bl, bh) : Z * Z := (al + bl, ah + bh)%Z.

Fixpoint range_of (limit : Z) (e : expr) : Z * Z :=
  match e with
  | Input _ => (- limit - 52, Z.max 0 limit)
  | Const m k => (k, Z.max 0 (Z.log2_up (Z.abs m) + k))
  | Add a b | Sub a b =>
      let '((al, ah), (bl, bh)) := (range_of limit a, range_of limit b) in
      (Z.min al bl, Z.max ah bh + 1)
  | Times _ a b => range_of_product (range_of limit a) (range_of limit b)
  | Div a b =>
      let '((al, ah), (bl, bh)) := (range_of limit a, range_of limit b) in
      (al - bh - 52, Z.max 0 (ah - bl))
  | Neg a | Abs a | OnlyIfLess _ _ a | UnlessLess _ _ a => range_of limit a
  | Sqrt a => let (al, ah) := range_of limit a in (al / 2 - 52, ah / 2 + 1)
  | SelectLess _ _ a b =>
      let '((al, ah), (bl, bh)) := (range_of limit a, range_of limit b) in
      (Z.min al bl, Z.max ah bh)
  end%Z.

(* There is room below for u^2 of it, and above for Dekker's product. *)
Definition is_moderate (limit : Z) (e : expr) : bool :=
  let (low, high) := range_of limit e in (-960 <=? low)%Z && (high <=? 920)%Z.

Definition moderate (x : R) : Prop := (x = 0 \/ pow2 (-960) <= Rabs x) /\ Rabs x <= pow2 920.

Lemma moderate_is_sizeable {x} : moderate x -> sizeable (Rabs x).
Proof.
  intros [[-> | Large] _]; [left; apply Rabs_R0 | right].
  now apply Rle_trans with (2 := Large), bpow_le.
Qed.

Lemma rounded_is_multiple e x : x = 0 \/ pow2 e <= Rabs x -> multiple (e - 52) (rnd x).
Proof.
  intros [-> | Large]; [rewrite rnd_0; exists 0%Z; ring |].
  apply multiple_weaken with (cexp radix2 (FLT_exp (-1074) 53) x); [| eexists; reflexivity].
  rewrite <- (Z.add_simpl_r e 1) in Large. apply mag_ge_bpow in Large. unfold cexp, FLT_exp. lia.
Qed.

Lemma rounded_at_most e x : (0 <= e)%Z -> Rabs x <= pow2 e -> Rabs (rnd x) <= pow2 e.
Proof.
  intros ?. apply abs_round_le_generic; auto with typeclass_instances.
  apply generic_format_FLT_bpow; [easy | lia].
Qed.

Lemma spans_rnd x r : spans x r -> spans (rnd x) r.
Proof.
  destruct r. intros (? & ? & ?). repeat split; auto using rounded_at_most.
  now apply multiple_round.
Qed.

Lemma spans_opp x r : spans x r -> spans (- x) r.
Proof.
  destruct r. intros (? & ? & ?). repeat split; rewrite ?Rabs_Ropp; auto using multiple_opp.
Qed.

Lemma spans_weaken x al ah low high : spans x (al, ah) -> (low <= al)%Z -> (ah <= high)%Z ->
  spans x (low, high).
Proof.
  intros (? & ? & ?) ? Wider. repeat split; [now apply multiple_weaken with al | | lia].
  apply (bpow_le radix2) in Wider. lra.
Qed.

Lemma spans_sum x y al ah bl bh : spans x (al, ah) -> spans y (bl, bh) ->
  spans (x + y) (Z.min al bl, Z.max ah bh + 1)%Z.
Proof.
  intros (? & ? & ?) (? & ? & ?). repeat split; [now apply multiple_plus | | lia].
  rewrite bpow_plus. change (pow2 1) with 2. pose proof (bpow_le radix2 _ _ (Z.le_max_l ah bh)).
  pose proof (bpow_le radix2 _ _ (Z.le_max_r ah bh)). pose proof (Rabs_triang x y). lra.
Qed.

Lemma spans_product x y a b : spans x a -> spans y b -> spans (x * y) (range_of_product a b).
Proof.
  destruct a, b. intros (? & ? & ?) (? & ? & ?). repeat split; [now apply multiple_mult | | lia].
  rewrite bpow_plus. now apply abs_mul_le.
Qed.

Lemma spans_quotient x y al ah bl bh : spans x (al, ah) -> spans y (bl, bh) ->
  spans (rnd (x / y)) (al - bh - 52, Z.max 0 (ah - bl))%Z.
Proof.
  intros (X%multiple_zero_or_large & ? & _) (Y%multiple_zero_or_large & ? & _).
  pose proof (bpow_gt_0 radix2 bl). pose proof (bpow_ge_0 radix2 al).
  pose proof (bpow_ge_0 radix2 (- bh)). repeat split; [| | lia].
  - apply rounded_is_multiple. unfold Rdiv. destruct X as [-> | X]; [left; ring |].
    destruct Y as [-> | Y]; [left; rewrite Rinv_0; ring | right].
    unfold Z.sub. rewrite bpow_plus, Rabs_mult, Rabs_inv. apply Rmult_le_compat; try easy.
    rewrite bpow_opp. apply Rinv_le; lra.
  - apply rounded_at_most; [lia |]. apply Rle_trans with (pow2 (ah + - bl)); [| apply bpow_le; lia].
    rewrite bpow_plus. apply abs_mul_le; [easy |].
    destruct Y as [-> | Y]; [rewrite Rinv_0, Rabs_R0; apply bpow_ge_0 |].
    rewrite Rabs_inv, bpow_opp. now apply Rinv_le.
Qed.

Lemma spans_root x al ah : spans x (al, ah) -> spans (rnd (sqrt x)) (al / 2 - 52, ah / 2 + 1)%Z.
Proof.
  intros (? & Size & ?). assert (0 <= ah / 2 + 1)%Z by (Z.div_mod_to_equations; lia).
  repeat split; [now apply multiple_root | apply rounded_at_most | ]; try easy.
  rewrite Rabs_pos_eq, <- sqrt_pow2 by apply sqrt_pos. apply sqrt_le_1_alt.
  apply Rle_trans with (1 := Rle_abs _), Rle_trans with (1 := Size), bpow_le.
  Z.div_mod_to_equations. lia.
Qed.

Section Inputs.
Context {limit : Z} {input : nat -> R} (inputs : binary64_inputs limit input).

Lemma range_of_sound e : spans (computed input e) (range_of limit e).
Proof.
  induction e; cbn [range_of]; try easy.
  - destruct (inputs index) as (Double & Large & Small). cbn [computed]. repeat split; [| | lia].
    + rewrite <- (rnd_double _ Double). now apply rounded_is_multiple.
    + apply Rle_trans with (1 := Small), bpow_le. lia.
  - repeat split; [now exists mantissa | | lia].
    apply Rle_trans with (1 := constant_size _ _ _), bpow_le. lia.
  - destruct (range_of limit e1), (range_of limit e2). now apply spans_rnd, spans_sum.
  - destruct (range_of limit e1), (range_of limit e2). now apply spans_rnd, spans_sum, spans_opp.
  - destruct is_rounded; [apply spans_rnd |]; now apply spans_product.
  - destruct (range_of limit e1), (range_of limit e2). now apply spans_quotient.
  - now apply spans_opp.
  - cbn [computed]. unfold Rabs. destruct Rcase_abs; auto using spans_opp.
  - destruct (range_of limit e). now apply spans_root.
  - destruct (range_of limit e3), (range_of limit e4). cbn [computed]. unfold if_less.
    destruct Rlt_dec; eapply spans_weaken; eauto; lia.
Qed.

Lemma is_moderate_sound {e} : is_moderate limit e = true -> moderate (computed input e).
Proof.
  unfold is_moderate. pose proof (range_of_sound e) as Spans. destruct (range_of limit e).
  intros [? ?]%andb_prop. apply (spans_weaken _ _ _ (-960) 920) in Spans; try lia.
  split; [apply multiple_zero_or_large |]; apply Spans.
Qed.

Lemma moderate_factors {a b} : is_moderate limit (Times false a b) = true -> exists i j,
  Rabs (computed input a) <= pow2 i /\ Rabs (computed input b) <= pow2 j /\
  (0 <= i /\ 0 <= j /\ i + j <= 920)%Z.
Proof.
  unfold is_moderate. cbn [range_of]. generalize (range_of_sound a) (range_of_sound b).
  destruct (range_of limit a) as [? i], (range_of limit b) as [? j].
  intros (_ & ? & ?) (_ & ? & ?) [_ ?]%andb_prop. exists i, j. repeat split; try easy. lia.
Qed.

End Inputs.
