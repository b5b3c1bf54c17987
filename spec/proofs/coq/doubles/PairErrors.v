(* What each step on pairs of doubles does to their error, in real numbers. *)
From Coq Require Import Reals Lra Lia Psatz.
From Flocq Require Import Core Relative Plus_error Pff2Flocq.
From Truevec Require Import Near BitRanges.
Open Scope R_scope.

Definition within (x bound : R) : Prop := - bound <= x <= bound.

(* Underflow loses less than u^2 of such a scale, so small terms need no range of their own. *)
Definition sizeable (scale : R) : Prop := scale = 0 \/ pow2 (-965) <= scale.

(* The low part is at most L u of the scale, and the pair is within E u^2 of it from X. *)
Definition pair_near (scale L E high low X : R) : Prop :=
  within low (L * u * scale) /\ within (high + low - X) (E * u * u * scale).

(* Up to these counts, the terms of higher order fit in the constants below. *)
Definition modest (L E : R) : Prop := 0 <= L <= 1048576 /\ 0 <= E <= 1125899906842624.

Ltac linear := unfold pair_near, modest, within, u in *; lra.

Lemma within_abs x : within x (Rabs x).
Proof. apply Rabs_le_inv, Rle_refl. Qed.

Lemma within_mul {x y X Y} : within x X -> within y Y -> within (x * y) (X * Y).
Proof. intros A%Rabs_le B%Rabs_le. now apply product_between. Qed.

Lemma scaled {L E} scale : modest L E -> 0 <= scale ->
  0 <= L * scale <= 1048576 * scale /\ 0 <= E * scale <= 1125899906842624 * scale.
Proof. intros [] ?. split; nra. Qed.

Lemma sizeable_sign {scale} : sizeable scale -> 0 <= scale.
Proof. pose proof (bpow_gt_0 radix2 (-965)). intros []; lra. Qed.

Lemma sizeable_one : sizeable 1.
Proof. right. now apply (bpow_le radix2 _ 0). Qed.

Lemma rnd_within {scale} bound x : sizeable scale -> u * scale <= bound ->
  (scale = 0 -> bound = 0) -> within x bound -> within (rnd x - x) (u * bound).
Proof.
  intros [Zero | Large] Least Vanishes X.
  - rewrite Vanishes in * by easy. replace x with 0 by linear. rewrite rnd_0. linear.
  - apply Rabs_le_inv, rnd_error; [| now apply Rabs_le].
    change (-965)%Z with (57 + -1022)%Z in Large. rewrite bpow_plus in Large.
    change (pow2 57) with 144115188075855872 in Large. pose proof (bpow_gt_0 radix2 (-1022)).
    linear.
Qed.

(* Adds the error of rounding x, which is at most `bound`, a multiple of the sizeable S. *)
Ltac rounding S x bound :=
  assert (within (rnd x - x) (u * bound))
    by (apply (rnd_within bound x S); [linear | first [intros ->; ring | lra] | linear]).

Lemma sum_error a b : is_double a -> is_double b ->
  within (a + b - rnd (a + b)) (u * Rabs (rnd (a + b))).
Proof.
  intros A B.
  destruct (FLT_plus_error_N_round_ex radix2 (-1074) 53 (fun n => negb (Z.even n)) a b A B)
    as (e & Small%Rabs_le_inv & Sum).
  unfold u_ro in Small. change (pow2 _) with (/ 4503599627370496) in Small. fold rnd in Sum.
  pose proof (within_mul (within_abs (rnd (a + b))) Small). linear.
Qed.

Lemma pair_near_weaken {scale L E h l X} L' E' : pair_near scale L E h l X -> 0 <= scale ->
  L <= L' -> E <= E' -> pair_near scale L' E' h l X.
Proof.
  intros. assert (L * scale <= L' * scale /\ E * scale <= E' * scale) by (split; nra). linear.
Qed.

Lemma pair_near_rescale {scale L E h l X} m : pair_near scale L E h l X -> modest L E ->
  0 <= m -> scale <= (1 + 4 * u) * m -> pair_near m (L + / 8) (E + / 2) h l X.
Proof.
  intros Near Modest Sign Scale. destruct (scaled m Modest Sign).
  assert (L * scale <= L * ((1 + 4 * u) * m) /\ E * scale <= E * ((1 + 4 * u) * m))
    by (split; apply Rmult_le_compat_l; linear).
  linear.
Qed.

(* A pair that is measured against its own high part has the sign of that. *)
Lemma pair_near_sign {L E h l X} : pair_near (Rabs h) L E h l X -> modest L E ->
  within (h - X) (Rabs h / 2).
Proof. intros Near Modest. destruct (scaled _ Modest (Rabs_pos h)). linear. Qed.

Definition rnd_plus_product (fused : bool) (c t : R) : R := rnd (c + if fused then t else rnd t).

Lemma plus_product_error {scale} fused A B c t : sizeable scale -> 1 <= A -> 0 <= B <= 2097152 ->
  within c (A * u * scale) -> within t (B * u * scale) ->
  within (rnd_plus_product fused c t - (c + t)) ((A + 2 * B + 2) * u * u * scale).
Proof.
  intros S ? ? C T. pose proof (sizeable_sign S). unfold rnd_plus_product.
  assert (scale <= A * scale /\ 0 <= B * scale <= 2097152 * scale) by (split; nra).
  destruct fused.
  - rounding S (c + t) ((A + B) * u * scale). linear.
  - rounding S t ((B + 1) * u * scale). rounding S (c + rnd t) ((A + B + 1) * u * scale). linear.
Qed.

Lemma sum_near m L E ha hb l X : sizeable m -> modest L E -> is_double ha -> is_double hb ->
  forall h, h = rnd (ha + hb) -> Rabs h <= m -> pair_near m (L + / 8) (E + / 2) (ha + hb) l X ->
  pair_near m (L + 2) (E + 2 * L + 4) h (rnd (ha + hb - h + rnd l)) X.
Proof.
  intros S Modest A B h High Size Near. pose proof (sum_error _ _ A B) as Residual.
  rewrite <- High in Residual. clear High A B.
  pose proof (sizeable_sign S) as Sign. destruct (scaled m Modest Sign).
  rounding S l ((L + 1) * u * m). rounding S (ha + hb - h + rnd l) ((L + 3 / 2) * u * m). linear.
Qed.

(* The two cross terms are added to the residual r, giving l1 and then l. *)
Lemma product_near ma mb La Lb Ea Eb ha hb la lb X Y h r l1 l :
  modest La Ea -> modest Lb Eb -> within ha ma -> within hb mb ->
  pair_near ma La Ea ha la X -> pair_near mb Lb Eb hb lb Y ->
  within (h - ha * hb) (u * (ma * mb)) -> within (r - (ha * hb - h)) (u * u * (ma * mb)) ->
  (within r (2 * u * (ma * mb)) -> within (ha * lb) (Lb * u * (ma * mb)) ->
   within (l1 - (r + ha * lb)) ((2 + 2 * Lb + 2) * u * u * (ma * mb))) ->
  (within l1 ((Lb + 2) * u * (ma * mb)) -> within (la * hb) (La * u * (ma * mb)) ->
   within (l - (l1 + la * hb)) ((Lb + 2 + 2 * La + 2) * u * u * (ma * mb))) ->
  pair_near (ma * mb) (La + Lb + 3 / 2) (Ea + Eb + La * Lb + 4 * (La + Lb) + 10) h l (X * Y).
Proof.
  intros MA MB HA HB [LA EA] [LB EB] High Residual First Second.
  assert (Sign : 0 <= ma * mb) by (apply Rmult_le_pos; linear).
  destruct (scaled _ MA Sign) as [SA _], (scaled _ MB Sign) as [SB _].
  assert (within (ha + la - X) (Ea * u * u * ma) /\ within (ha + la - X) (u / 8 * ma)) as [_ TA].
  { destruct (scaled ma MA); linear. }
  assert (TB : within (hb + lb - Y) (u / 8 * mb)) by (destruct (scaled mb MB); linear).
  pose proof (within_mul HA LB). pose proof (within_mul LA HB).
  assert (One : within (l1 - (r + ha * lb)) ((2 + 2 * Lb + 2) * u * u * (ma * mb)))
    by (apply First; linear).
  clear First.
  assert (Two : within (l - (l1 + la * hb)) ((Lb + 2 + 2 * La + 2) * u * u * (ma * mb)))
    by (apply Second; linear).
  clear Second. split; [linear |].
  pose proof (within_mul LA LB). pose proof (within_mul EA HB). pose proof (within_mul HA EB).
  pose proof (within_mul TA LB). pose proof (within_mul LA TB). pose proof (within_mul TA TB).
  clear MA MB HA HB LA LB EA EB TA TB. linear.
Qed.

(* a - b c without a fused step: p is the rounded product, and r its residual. *)
Lemma remainder_error scale a x r : sizeable scale -> within x (2 * scale) ->
  within (a - x) (3 * u * scale) -> within (r - (x - rnd x)) (u * u * (2 * scale)) ->
  within (rnd (rnd (a - rnd x) - r) - (a - x)) (12 * u * u * scale).
Proof.
  intros S ? ? ?. pose proof (sizeable_sign S). rounding S x (2 * scale).
  rounding S (a - rnd x) (5 * u * scale). rounding S (rnd (a - rnd x) - r) (4 * u * scale). linear.
Qed.

Lemma inverse_near fused L E h l X q r : modest L E -> sizeable (Rabs q) ->
  pair_near (Rabs h) L E h l X -> within (1 - q * h) u ->
  within (r - (1 - q * h)) (12 * u * u * 1) ->
  pair_near (Rabs q) (L + 2) (E + (L + 2) * (L + 2) + 3 * L + 21) q
    (rnd (rnd_plus_product fused r (- (q * l)) * q)) (/ X).
Proof.
  intros Modest S Near Quotient Remainder.
  assert (Unit : Rabs q * Rabs h <= (1 + 4 * u) * 1).
  { rewrite <- Rabs_mult. apply Rabs_le. linear. }
  assert (Turned : pair_near (Rabs q * Rabs h) L E (q * h) (q * l) (q * X)).
  { destruct Near as [A B]. pose proof (within_mul (within_abs q) A).
    pose proof (within_mul (within_abs q) B). linear. }
  apply (pair_near_rescale 1) in Turned; [| easy | lra | easy]. clear Near Unit.
  pose proof (plus_product_error fused 2 (L + 1) r (- (q * l)) sizeable_one
    ltac:(lra) ltac:(linear) ltac:(linear) ltac:(linear)) as Step.
  set (t := rnd_plus_product _ _ _) in *. clearbody t.
  assert (Gap : within (1 - q * X) ((L + 3 / 2) * u)) by linear.
  assert (T : within t ((L + 3 / 2) * u)) by linear.
  assert (Close : within (t - (1 - q * X)) ((E + 2 * L + 19) * u * u)) by linear.
  clear Step Turned Remainder Quotient.
  assert (Nonzero : q * X <> 0) by linear.
  assert (exists y, / X = q * (1 + y) /\ y = (1 - q * X) * (1 + y)) as (y & -> & Y).
  { exists (/ (q * X) - 1). split; field; repeat split; intros ->; lra. }
  set (s := 1 - q * X) in *. clearbody s. clear Nonzero.
  assert (Small : within y ((L + 2) * u)).
  { assert (Tiny : within s (/ 4294967296)) by linear.
    assert (Rough : within y (/ 2147483648)) by (clear - Tiny Y; unfold within in *; nra).
    pose proof (within_mul Tiny Rough). linear. }
  assert (Wider : within s ((L + 2) * u)) by linear.
  assert (Total : within (t - y) ((E + (L + 2) * (L + 2) + 2 * L + 19) * u * u))
    by (pose proof (within_mul Wider Small); linear).
  pose proof (within_mul Total (within_abs q)). pose proof (within_mul T (within_abs q)).
  pose proof (Rabs_pos q) as Sign. destruct (scaled _ Modest Sign) as [? _].
  clear Y Small Wider Total T Close Gap Modest. rounding S (t * q) ((L + 3 / 2) * u * Rabs q).
  linear.
Qed.

(* k is half the inverse of the root q. *)
Lemma root_near L E h l X q r k : modest L E -> 0 < q -> sizeable q -> sizeable (q * q) ->
  pair_near h L E h l X -> within (h - q * q) (3 * u * (q * q)) ->
  within (r - (h - q * q)) (12 * u * u * (q * q)) -> within (2 * k * q - 1) (3 * u) ->
  pair_near q (L / 2 + 2) ((E + (L / 2 + 2) * (L / 2 + 2) + 5 * L + 34) / 2) q
    (rnd (rnd (r + l) * k)) (sqrt X).
Proof.
  intros Modest Positive S SS Near Root Remainder Half.
  pose proof (sizeable_sign SS) as Square. destruct (scaled _ Modest Square).
  apply (pair_near_rescale (q * q)) in Near; [| easy | easy | linear].
  rounding SS (r + l) ((L + 4) * u * (q * q)). set (t := rnd (r + l)) in *. clearbody t.
  assert (Unscale : forall x c, within x (c * (q * q)) -> within (x / (q * q)) c).
  { intros x c. replace x with (x / (q * q) * (q * q)) at 1 by (field; lra).
    assert (Strict : 0 < q * q) by (clear - Positive; nra). revert Strict.
    generalize (x / (q * q)) (q * q). clear. unfold within. intros. nra. }
  assert (T : within (t / (q * q)) ((L + 7 / 2) * u)) by (apply Unscale; linear).
  assert (Gap : within ((X - q * q) / (q * q)) ((L + 7 / 2) * u)) by (apply Unscale; linear).
  assert (Close : within ((t - (X - q * q)) / (q * q)) ((E + L + 17) * u * u))
    by (apply Unscale; linear).
  assert (Radicand : 0 <= X) by linear.
  assert (exists y, sqrt X = q * (1 + y) /\ -1 <= y) as (y & Y & Above).
  { exists (sqrt X / q - 1). split; [field; lra |].
    pose proof (Rle_mult_inv_pos _ _ (sqrt_pos X) Positive). lra. }
  rewrite <- (sqrt_sqrt X Radicand), Y in Gap, Close. rewrite Y.
  replace (_ / (q * q)) with (2 * y + y * y) in Gap by (field; lra).
  replace (_ / (q * q)) with (t / (q * q) - (2 * y + y * y)) in Close by (field; lra).
  replace (t * k) with (t / (q * q) * (2 * k * q) / 2 * q) by (field; lra).
  revert T Close Half. generalize (t / (q * q)) (2 * k * q). clear - Modest Positive S Gap Above.
  intros t k T Close Half.
  assert (Small : within y ((L / 2 + 2) * u)).
  { assert (Tiny : within (2 * y + y * y) (/ 4294967296)) by linear.
    assert (Rough : within y (/ 4294967296)) by (clear - Tiny Above; unfold within in *; nra).
    pose proof (within_mul Rough Rough). linear. }
  pose proof (within_mul T Half).
  assert (Size : within (t * k / 2) ((L / 2 + 15 / 8) * u)) by linear.
  assert (Total : within (t * k / 2 - y) ((E + (L / 2 + 2) * (L / 2 + 2) + 4 * L + 30) / 2 * u * u))
    by (pose proof (within_mul Small Small); linear).
  assert (Q : within q q) by linear. apply (fun H => within_mul H Q) in Size, Total.
  destruct (scaled q Modest) as [Scaled _]; [lra |]. clear - S Size Total Scaled Positive.
  rounding S (t * k / 2 * q) ((L / 2 + 2) * u * q). linear.
Qed.

(* The bound has room for its own rounding, and for that of low +- bound. *)
Lemma ends_enclose m L E h l X bound : sizeable m -> modest L E -> pair_near m L E h l X ->
  (E + L + 1) * u * u * m <= bound ->
  h - rnd (bound - l) <= X <= h - rnd (- bound - l).
Proof.
  intros S Modest Near Bound. pose proof (sizeable_sign S) as Sign.
  destruct (scaled m Modest Sign). set (least := (E + L + 1) * u * u * m) in *.
  assert (Monotonic : forall x y, x <= y -> rnd x <= rnd y)
    by (apply round_le; auto with typeclass_instances).
  pose proof (Monotonic (least - l) (bound - l) ltac:(lra)).
  pose proof (Monotonic (- bound - l) (- least - l) ltac:(lra)). clear Bound Monotonic.
  assert (least = (E + L + 1) * u * u * m) by easy. clearbody least.
  rounding S (least - l) ((L + 1) * u * m). rounding S (- least - l) ((L + 1) * u * m). linear.
Qed.
